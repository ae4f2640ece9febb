import assert from 'node:assert/strict';
import { coherenceOf, topicWindows } from '../../src/core/analysis/coherence.js';
import { resolveOptions } from '../../src/core/options/resolve.js';
import { solveGreedy } from '../../src/core/segmentation/greedy.js';
import { tilingCost, tilingCurves, tilingProblem } from '../../src/core/segmentation/tiling.js';

const matrix = (rows) => ({
  rows: rows.length,
  columns: rows[0].length,
  data: Float32Array.from(rows.flat()),
});
const rounded = (values) => Array.from(values, (value) => Number(value.toFixed(3)));
const curvesOf = (scores, given = {}) => tilingCurves(Float64Array.from(scores), resolveOptions(given));

describe('tiling', () => {
  it('cuts the worked example of TopicTiling before sentences 6, 8 and 10', () => {
    const shares = [3, 0, 1, 1, 0, 0, 0, 0, 4, 4].map((main) =>
      [0, 1, 2, 3, 4].map((topic) => (topic === main ? 0.96 : 0.01)),
    );
    const listed = ['11010', '11000', '11000', '11000', '10000', '10000', '10001', '10001', '01001', '01011'];
    assert.equal(
      topicWindows(matrix(shares), 3, resolveOptions()).data.join(''),
      listed.slice(0, 8).join(''),
    );
    const windows = matrix(listed.map((window) => [...window].map(Number)));
    const { coherence, depth, peaks } = curvesOf(coherenceOf(windows, 3, 1));
    assert.deepEqual(rounded(coherence.slice(3, 11)), [0.816, 1, 1, 0.707, 1, 0.707, 1, 0.5]);
    assert.deepEqual(peaks, [6, 8, 10]);
    assert.deepEqual(rounded([depth[6], depth[8]]), [0.293, 0.293]);
  });

  it('keeps only the top topics that have a large enough share', () => {
    const shares = matrix([[0.1, 0.4, 0.3, 0.16, 0.04]]);
    const kept = (given) => topicWindows(shares, 1, resolveOptions(given)).data.join('');
    assert.deepEqual([{}, { topTopics: 5 }, { minTopicShare: 0.35 }].map(kept), ['01110', '11110', '01000']);
  });

  const scores = [1, 0.9, 1, 0.5, 1, 1, 1, 0.7, 1];

  it('sets the threshold by the peaks, and finds them by order', () => {
    assert.deepEqual(curvesOf(scores).peaks, [1, 3, 7]);
    assert.deepEqual(curvesOf(scores, { tilingOrder: 2 }).peaks, [3, 7]);
    assert.deepEqual(
      rounded([curvesOf(scores).threshold, curvesOf(scores, { tilingDeviations: 0 }).threshold]),
      [0.218, 0.3],
    );
  });

  it('finds a valley with a flat floor once, and none in rounding noise', () => {
    assert.deepEqual(curvesOf([1, 1, 0.5, 0.5, 1, 1]).peaks, [2]);
    assert.deepEqual(curvesOf([1, 1 - 1e-15, 1, 1]).peaks, []);
  });

  it('moves a peak to an allowed gap within reach, and scales the threshold by the penalty', () => {
    const curves = curvesOf(scores);
    const cut = (gaps, reach, penalty) =>
      solveGreedy([tilingProblem({ gaps }, curves, reach)], { cost: tilingCost(curves, penalty) });
    assert.deepEqual(cut([0, 1, 3, 5, 7, 9], 1, 1), [3, 7]);
    assert.deepEqual(cut([0, 1, 3, 5, 7, 9], 1, 2), [3]);
    assert.deepEqual(cut([0, 4, 9], 1, 1), [4]);
    assert.deepEqual(cut([0, 5, 9], 1, 1), []);
  });
});
