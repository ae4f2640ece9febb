import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportFormats } from '../../src/core/export/exports.js';
import { temporaryFolder } from '../editor/harness/folders.js';

describe('files of chapters', () => {
  const titles = ['Q&A --> <b>"Zoë"</b>', '#1; a=b \\ 10:30', 'C:\\', 'End'];
  const times = [2.5, 4.001, 7, 3723.04, 3730];
  const segments = titles.map((title, at) => ({ title, time: { start: times[at], end: times[at + 1] } }));
  const write = (name, given = segments) =>
    exportFormats[name].write({
      analysis: { document: { text: '' } },
      segmentation: { segments: given, outline: [] },
      warn: assert.fail,
    });
  const expected = titles.map((title, at) => ({ startTime: at && times[at], endTime: times[at + 1], title }));

  it('keep short chapters and fractions of a second, in Podcasting 2.0', () => {
    assert.deepEqual(JSON.parse(write('podcast')), { version: '1.2.0', chapters: expected });
  });

  it('have no chapter that is empty or goes back in time', () => {
    const given = [0, 5, 5, 3].map((start, at) => ({ title: `T${at}`, time: { start, end: 9 } }));
    assert.deepEqual(JSON.parse(write('podcast', given)).chapters, [
      { startTime: 0, endTime: 5, title: 'T0' },
      { startTime: 5, endTime: 9, title: 'T2' },
    ]);
  });

  it('escape a title in WebVTT', () => {
    const text = write('webvtt');
    assert.ok(
      text.startsWith(
        'WEBVTT\n\n1\n00:00:00.000 --> 00:00:04.001\nQ&amp;A --&gt; &lt;b&gt;"Zoë"&lt;/b&gt;\n\n',
      ),
    );
    assert.ok(text.endsWith('\n\n4\n01:02:03.040 --> 01:02:10.000\nEnd\n'));
  });

  it("escape a title in FFmpeg's metadata", () => {
    assert.ok(write('ffmetadata').includes('START=4001\nEND=7000\ntitle=\\#1\\; a\\=b \\\\ 10:30\n'));
  });

  it('come out of ffmpeg as they went in', function () {
    if (spawnSync('ffmpeg', ['-version']).error) this.skip();
    const cwd = temporaryFolder('ffmpeg');
    const run = (line: string) =>
      execFileSync(line.split(' ')[0], line.split(' ').slice(1), { cwd, encoding: 'utf8' });
    writeFileSync(join(cwd, 'chapters.txt'), write('ffmetadata'));
    run('ffmpeg -v error -f lavfi -i anullsrc=d=1 -i chapters.txt -map_chapters 1 -c:a flac out.mka');
    const { chapters } = JSON.parse(run('ffprobe -v error -show_chapters -of json out.mka'));
    assert.deepEqual(
      chapters.map((each) => ({
        startTime: +each.start_time,
        endTime: +each.end_time,
        title: each.tags.title.trim(),
      })),
      expected,
    );
  });
});
