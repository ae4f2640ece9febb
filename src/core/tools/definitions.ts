import type { Proposal } from '../saved/proposal.js';
import { DEFAULT_TOP } from '../search/request.js';

/** How one host of the tools differs from another, as far as a model can tell. */
export interface Host {
  /** Stands before each tool's name. */
  readonly prefix: string;
  /** What `path` may be. */
  readonly paths: string;
}

export interface Definition {
  readonly title: string;
  /** For the model. */
  readonly description: string;
  readonly inputSchema: {
    readonly type: 'object';
    readonly properties: Readonly<Record<string, object>>;
    readonly required: string[];
  };
  readonly writes?: true;
}

/** What the tools take. Each schema says which needs what. */
export interface ToolInput {
  readonly path: string;
  readonly section?: string;
  readonly part?: number;
  readonly query?: string;
  readonly top?: number;
  readonly sections?: readonly AgentSection[];
}

/** A section as an agent gives it. */
export interface AgentSection extends Pick<Proposal, 'title' | 'summary'> {
  readonly id?: string;
  readonly opening?: string;
  readonly line?: number;
  readonly level?: Proposal['level'];
}

export const toolNames = ['get_outline', 'read_section', 'search_text', 'save_outline'] as const;

export type ToolName = (typeof toolNames)[number];

/** The tools for agents. package.json repeats them for the editor, and a test holds it to this. */
export function defineTools({ prefix, paths }: Host): Record<ToolName, Definition> {
  const text = (description: string): object => ({ type: 'string', description });
  const count = (description: string): object => ({ type: 'integer', minimum: 1, description });
  const path = text(`The file: ${paths}.`);
  return {
    get_outline: {
      title: 'Get Document Outline',
      description: `Returns a table of contents for a long prose document, even one without headings: plain text, Markdown, a transcript, mail, PDF, Word, PowerPoint, EPUB or HTML. Each line has a section's id, title, first line, time or page, and length, and where there is room a summary. Use it instead of reading a long file whole, then pass an id to ${prefix}read_section. Not for source code.`,
      inputSchema: {
        type: 'object',
        properties: {
          path,
          section: text('The id of a section, such as "2.1", to list only what is inside it.'),
          part: count('Which part of a long outline. The default is 1.'),
        },
        required: ['path'],
      },
    },
    read_section: {
      title: 'Read Document Section',
      description: `Returns the text of one section of a document, by its id from ${prefix}get_outline or ${prefix}search_text. A long section comes in parts. Ids may change when the file is edited.`,
      inputSchema: {
        type: 'object',
        properties: {
          path,
          section: text('The id of the section, such as "2.1", or its title.'),
          part: count('Which part of a long section. The default is 1.'),
        },
        required: ['path', 'section'],
      },
    },
    search_text: {
      title: 'Search by Meaning',
      description: `Finds the sentences that best match a question, description or exact name in a prose document, or in all documents of a folder, PDF and Office files included. Each result has a score, file, line and section id for ${prefix}read_section. The nearest sentences are returned even if none answers the query, so read them before relying on them. Not for source code.`,
      inputSchema: {
        type: 'object',
        properties: {
          path: text(`The file or folder: ${paths}.`),
          query: text('A question, a few words or a name.'),
          top: count(`The most results. The default is ${DEFAULT_TOP}.`),
        },
        required: ['path', 'query'],
      },
    },
    save_outline: {
      title: 'Save Outline',
      description: `Keeps your own titles, summaries and cuts for a document that you have read, in a file beside it, where the user's editor and later calls of ${prefix}get_outline show them. The document is not changed. List sections in reading order. One with "id" keeps its extent and takes your title. One with "opening" or "line" starts there, and runs to the next that you list or to the next heading, in place of those saved there. A list that starts amid the text keeps the saved sections after its last. The author's headings and the user's corrections always stand.`,
      writes: true,
      inputSchema: {
        type: 'object',
        properties: {
          path,
          sections: {
            type: 'array',
            minItems: 1,
            items: {
              type: 'object',
              properties: {
                id: text(`The id of a section from ${prefix}get_outline.`),
                opening: text('The first six to ten words of the first sentence, as the document has them.'),
                line: count('The line where the section starts.'),
                level: {
                  ...text(
                    'With "opening" or "line": a part groups segments, and subsections divide one. The default is segment.',
                  ),
                  enum: ['part', 'segment', 'subsection'],
                },
                title: text('A few words that say what the section is about.'),
                summary: text('One or two sentences.'),
              },
              required: ['title'],
            },
          },
        },
        required: ['path', 'sections'],
      },
    },
  };
}

export const EDITOR: Host = {
  prefix: 'seams_',
  paths: "an absolute path, a path from the workspace's root, or the URI of an open document",
};

/** Who a saved outline is by, where the host is not told. */
export const UNNAMED_AGENT = 'an agent';
