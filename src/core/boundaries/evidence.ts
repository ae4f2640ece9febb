import type { Evidence } from '../analysis/analysis.js';
import type { Reading } from '../analysis/reading.js';
import type { Progress } from '../progress.js';
import { forcedGaps, spansBetween } from '../segmentation/gaps.js';
import type { Matrix } from '../vectors/matrix.js';
import { CUES_PER_UNIT, cuesOf } from './cues.js';
import { featuresOf } from './features.js';
import { passageOf, proseUnits } from './passage.js';

/** For each unit, two log-odds less their base rates: that it opens a segment, and a subsection. */
export type BoundaryNetwork = (features: Matrix, cues: Int32Array) => Promise<Float32Array>;

/** Long passages go through the network in pieces, to bound memory and to allow cancelling. */
const WINDOW = 2048;
/** More units than the network sees to each side, so the pieces give what the whole would. */
const MARGIN = 80;

export async function weighEvidence(
  reading: Reading,
  network: BoundaryNetwork,
  progress: Progress,
): Promise<Evidence> {
  const { units } = reading;
  const evidence = { segment: new Float32Array(units.length), subsection: new Float32Array(units.length) };
  for (const [start, end] of spansBetween([...forcedGaps(units), units.length])) {
    const rows = proseUnits(units, start, end);
    if (rows.length < 2) continue;
    const passage = passageOf(reading, rows);
    const { columns, data } = featuresOf(passage);
    const cues = cuesOf(passage.tokens);

    for (let first = 0; first < rows.length; first += WINDOW) {
      progress('boundaries', rows[first] / units.length);
      const from = Math.max(0, first - MARGIN);
      const to = Math.min(rows.length, first + WINDOW + MARGIN);
      const odds = await network(
        { rows: to - from, columns, data: data.subarray(from * columns, to * columns) },
        cues.subarray(from * CUES_PER_UNIT, to * CUES_PER_UNIT),
      );
      for (let row = first; row < Math.min(rows.length, first + WINDOW); row++) {
        evidence.segment[rows[row]] = odds[2 * (row - from)];
        evidence.subsection[rows[row]] = odds[2 * (row - from) + 1];
      }
    }
  }
  return evidence;
}
