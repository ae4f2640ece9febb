import assert from 'node:assert/strict';
import fc from 'fast-check';
import { assertWellFormed, blocksOf, flatten, run } from '../support.js';

const pages = {
  markdown: `<h1 align="center">Farm</h1>\n\nimport Hive from './hive';\n\n## Bees {#bees}\n\n:::note\nBees *fly* [far](x.html).[^1]\n:::\n\n[^1]: An item.\n\n$$\n# no\n$$\n\n| a |\n|---|\n\n## Roof\n`,
  rst: `====\nFarm\n====\n\n.. _bees:\n\nBees\n----\n\n.. note:: Bees *fly* \`far <x.html>\`_.\n\n- An item.\n\n.. code:: sh\n\n   No\n   --\n\n+---+\n| a |\n+---+\n\nRoof\n----\n`,
  asciidoc: `= Farm\n:toc:\n\n[[bees]]\n== Bees\n\nBees _fly_\n// Do they?\nhttps://x.org[far].\n\n* An item.\n\n----\n== no\n\n----\n\n|===\n|a\n|===\n\n== Roof\n`,
  org: `#+TITLE: Farm\n* TODO Bees   :work:\n:PROPERTIES:\n:ID: 1\n:END:\nBees /fly/ [[x.html][far]].\n- An item.\n#+BEGIN_SRC sh\n,* no\n#+END_SRC\n| a |\n| b |\n* Roof\n`,
  latex: `\\chapter{Farm}\n\\section*{\\emph{Bees}}\\label{b}\nBees \\emph{fly} % Do they?\nfar~\\cite[p. 2]{a}.\n\\begin{itemize}\n\\item An item.\n\\end{itemize}\n\\begin{verbatim}\n\\section{no}\n\\end{verbatim}\n\\begin{tabular}{l}\na\n\\end{tabular}\n\\section[R]{Roof}\n`,
};

describe('markup', () => {
  for (const [inputFormat, page] of Object.entries(pages)) {
    for (const ending of ['\n', '\r\n', '\r']) {
      it(`reads ${inputFormat} whose lines end in ${JSON.stringify(ending)}`, async () => {
        const text = page.replaceAll('\n', ending);
        const blocks = (await blocksOf(text, { inputFormat })).filter(
          ([, clean]) => !clean.startsWith('import'),
        );
        assert.deepEqual(
          blocks.map(([kind, clean]) => (kind === 'code' || kind === 'table' ? kind : clean)),
          ['Farm', 'Bees', 'Bees fly far.', 'An item.', 'code', 'table', 'Roof'],
        );
        const { outline } = await run(text, { inputFormat });
        assert.deepEqual(
          outline[0].children.slice(1).map(({ title }) => title),
          ['Bees', 'Roof'],
        );
      });
    }

    it(`tiles any shuffle of the pieces of ${inputFormat}`, async () => {
      const texts = fc.array(fc.constantFrom(...page.split(/(?<=\s)/), '\n'), { maxLength: 40 });
      await fc.assert(
        fc.asyncProperty(texts, async (pieces) => {
          const text = `Start. ${pieces.join('')}`;
          const result = await run(text, { inputFormat });
          const { masked, blocks } = result.analysis.document;
          assert.equal(masked.length, text.length);
          blocks.slice(1).forEach((block, index) => assert.ok(blocks[index].end <= block.start));
          assertWellFormed(text, result);
        }),
      );
    });
  }

  it('reads the literal block of reStructuredText, and the item after a wrapped one', async () => {
    assert.deepEqual(
      await blocksOf('Run::\n\n  make\n\n  all\n\n- One\n  more.\n- Two.', { inputFormat: 'rst' }),
      [
        ['prose', 'Run:'],
        ['code', 'make all'],
        ['list', 'One more.'],
        ['list', 'Two.'],
      ],
    );
  });

  const cases = {
    rst: {
      'no settings': [
        '.. highlight:: sh\n.. module:: hive\n   :synopsis: Bees.\n\n.. image:: a.svg\n\nHive\n====',
        'heading Hive',
      ],
      'an unknown directive as prose': [
        '.. confval:: frames\n   :no-index:\n\n   How *many*.\n\n   .. versionadded:: 2.0\n      At last.\n\n   .. code-block:: sh\n\n      count\n\n   Or none.',
        ...['list frames', 'prose How many.', 'prose At last.'],
        ...['code .. code-block:: sh count', 'prose Or none.'],
      ],
      'text directly below a box': ['.. only:: html\n   Bees fly.', 'prose Bees fly.'],
      'the caption of a figure': ['.. figure:: a.png\n   :width: 9\n\n   A comb.', 'prose A comb.'],
      'cross-references as they are shown': [
        ':class:`~farm.bees.Hive`, :func:`!open`, :file:`~/.hive` and :ref:`the roof\n   <roof>`.',
        'prose Hive, open, ~/.hive and the roof.',
      ],
      substitutions: [
        '|logo| About |farm| |release|\n====\n\n.. |farm| replace:: Elms\n.. |logo| image:: a.svg',
        'heading About Elms release',
      ],
    },
    asciidoc: {
      'a short line above a listing': [
        'Run:\n----\nmake\n----\n\nThen\n----\nrest\n----\n\n== Next',
        ...['prose Run:', 'code ---- make ----', 'prose Then', 'code ---- rest ----', 'heading Next'],
      ],
      'underlined titles of one length': [
        'NAME\n----\nhive\n\nBUGS\n----\n\nNone.\n\nTry:\n----\n\nIt.',
        ...['heading NAME', 'prose hive', 'heading BUGS', 'prose None.', 'heading Try:', 'prose It.'],
      ],
      'a fence directly below a line': [
        'Run this:\n----\nmake\n----\n\n.Make\n----\nall\n----\n\n====\nDone\n====',
        ...['prose Run this:', 'code ---- make ----', 'list Make', 'code ---- all ----', 'prose Done'],
      ],
    },
    latex: {
      'the labels of items': [
        '\\item[\\emph{Wax} {[}raw{]}] It melts.\n\\item [(b)] It burns [slowly].',
        ...['list Wax [raw] It melts.', 'list It burns [slowly].'],
      ],
      'a word for each reference': [
        'See Section~\\ref{sec:roof}, \\hyperref[a]{the plan}, \\href{a.html}{this} and~\\citet{lind}~\\citep{berg}.',
        'prose See Section [roof], the plan, this and [lind].',
      ],
      'nothing that is switched off': [
        '\\iffalse\n\\section{Old}\n\nGone \\fill.\n\\else\nBees \\iffalse never \\fi fly.\n\\fi',
        'prose Bees fly.',
      ],
      'on past a switch that is only set': ['\\let\\ifdraft\n\\iffalse\nBees fly.', 'prose Bees fly.'],
      'a document that begins on the line of its class': [
        '\\documentclass{article}\\begin{document}\nErd\\H{o}s, \\eqref{eq:1}.',
        ...['boilerplate \\documentclass{article}\\begin{document}', 'prose Erdős, [eq:1].'],
      ],
      'a formula of many final sigmas': [
        `$${'\\varsigma '.repeat(45)}\\le$`,
        `prose ${'\\varsigma '.repeat(45)}\\le`,
      ],
      'Greek letters': [
        '\\section{The $\\alpha$-hive, $\\Delta t < \\varepsilon$ and $\\frac{\\pi}{2}$}',
        'heading The α-hive, Δ t < ε and \\frac{\\pi}{2}',
      ],
    },
  };
  for (const [inputFormat, named] of Object.entries(cases))
    for (const [name, [text, ...expected]] of Object.entries(named))
      it(`reads ${name} in ${inputFormat}`, async () => {
        const blocks = await blocksOf(text, { inputFormat });
        assert.deepEqual(
          blocks.map((block) => block.join(' ').trim()),
          expected,
        );
      });

  it('ranks the underlined headings of AsciiDoc with the others', async () => {
    const text =
      'Farm\n====\n\n[[bees]]\nBees\n-----\nBuzz.\n\nWax\n~~~\n\n=== Honey\n\nThe roof\n--------\n';
    const { analysis } = await run(text, { inputFormat: 'asciidoc' });
    assert.deepEqual(
      analysis.document.blocks.flatMap(({ level, title }) => (title ? `${level} ${title}` : [])),
      ['1 Farm', '2 Bees', '3 Wax', '3 Honey', '2 The roof'],
    );
  });

  it('makes one node of a LaTeX preamble, and reads accents and escapes', async () => {
    const text =
      "% Mine\n\\documentclass{book}\n\\begin{document}\n\\section{Caf\\'e, 5\\%}\nYes.\n\\end{document}";
    const { outline } = await run(text, { inputFormat: 'latex' });
    assert.deepEqual(
      flatten(outline).map(({ title }) => title),
      ['Preamble', 'Café, 5%'],
    );
  });

  it('tells the definition of a Markdown link from prose, and hides a line break', async () => {
    const text = '[a]: /x "X"\n[b]:\n  /y\n\n[c]: is no\\\ndefinition.';
    assert.deepEqual(await blocksOf(text, { inputFormat: 'markdown' }), [
      ['code', ''],
      ['code', ''],
      ['prose', '[c]: is no definition.'],
    ]);
  });

  it('hides the markup of a Markdown paragraph that is parsed in pieces', async () => {
    const text = `${'A *b* [c](d). '.repeat(1000)}![e](data:image/png;base64,${'QU+/'.repeat(5000)})`;
    assert.deepEqual(await blocksOf(text, { inputFormat: 'markdown' }), [
      ['prose', `${'A b c. '.repeat(1000)}e`],
    ]);
  });
});
