import { docx, epub, paragraph, pptx, shape } from '../../test/office-files.js';
import { column, pdf } from '../../test/node/pdf-fixture.js';
import { wrap } from '../../test/support.js';

const PARAGRAPHS_PER_CHAPTER = 60;
const LINES_PER_PAGE = 50;

/** One text in each format, by file extension. */
export function inEveryFormat(text: string): Record<string, string | Uint8Array> {
  // Letters and plain punctuation need escaping in no format.
  const paragraphs = text
    .split(/\r?\n\s*\n/)
    .map((block) => block.replace(/[^A-Za-z.,;!?']+/g, ' ').trim())
    .filter(Boolean);
  const chapters = groupsOf(paragraphs, PARAGRAPHS_PER_CHAPTER);
  const marked = (heading: (title: string) => string, body = (prose: string) => prose) =>
    chapters
      .flatMap((chapter, at) => [heading(`Chapter ${at + 1}`), ...chapter.map((prose) => body(prose))])
      .join('\n\n');
  const html = marked(
    (title) => `<h1>${title}</h1>`,
    (prose) => `<p>${prose}</p>`,
  );
  const lines = wrap(paragraphs.join('\n'), 80).split('\n');
  const clock = (cue: number) => new Date(cue * 4000).toISOString().slice(11, 23);
  const cues = (timing: (cue: number) => string) =>
    lines.map((line, cue) => `${timing(cue)}\n${line}\n`).join('\n');

  return {
    txt: text,
    md: marked((title) => `# ${title}`),
    rst: marked((title) => `${title}\n${'='.repeat(title.length)}`),
    adoc: marked((title) => `== ${title}`),
    org: marked((title) => `* ${title}`),
    tex: marked((title) => `\\section{${title}}`),
    vtt: `WEBVTT\n\n${cues((cue) => `${clock(cue)} --> ${clock(cue + 1)}`)}`,
    srt: cues((cue) => `${cue + 1}\n${clock(cue)} --> ${clock(cue + 1)}`.replaceAll('.', ',')),
    sbv: cues((cue) => `${clock(cue)},${clock(cue + 1)}`),
    html,
    epub: epub(html),
    docx: docx(marked((title) => paragraph(title, 'berschrift1'), paragraph)),
    pptx: pptx(
      ...groupsOf(paragraphs, 5).map(
        (slide, at) =>
          shape('title', `Slide ${at + 1}`) + slide.map((prose) => shape('body', prose)).join(''),
      ),
    ),
    pdf: pdf(groupsOf(lines, LINES_PER_PAGE).map((page) => column(page))),
  };
}

/** A GloVe file with a vector for each word of the text. The numbers mean nothing, which does not change the time. */
export function wordVectorsFor(text: string): string {
  const vector = (word: number) =>
    Array.from({ length: 100 }, (_, at) => Math.sin(word * (at + 1)).toFixed(4)).join(' ');
  return [...new Set(text.toLowerCase().match(/[a-z]+/g))]
    .map((word, at) => `${word} ${vector(at + 1)}\n`)
    .join('');
}

function groupsOf<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}
