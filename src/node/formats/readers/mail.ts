import PostalMime, { decodeWords, type Address, type Email } from 'postal-mime';
import type { Document } from '../../../core/document.js';
import { SeamsError } from '../../../core/errors.js';
import type { Checkpoint } from '../../../core/formats/checkpoint.js';
import { DocumentBuilder } from '../../../core/formats/document-builder.js';
import { checkCharacters } from '../../../core/limits.js';
import { Mask } from '../../../core/text/mask.js';
import { htmlContents } from '../html/page.js';
import { introducesQuotation, isFurniture, paragraphsOf, type Paragraph } from '../mail/body.js';
import { splitMailbox } from '../mail/mailbox.js';
import { SaidBefore } from '../mail/repeats.js';
import { threadsOf, topicOf, type Threaded } from '../mail/threads.js';

interface Message extends Threaded {
  readonly title: string;
  /** Its sender, recipients and attachments, a line for each. */
  readonly header: string;
  readonly paragraphs: readonly Paragraph[];
}

/** What stands in the text but is no part of any sentence is built as boilerplate with these titles, then masked. */
const [ASIDE, REPEATED] = ['aside', 'repeated'];
const MESSAGE_LEVEL = 2;
/** As the sender's clock showed them. */
const DAY_AND_TIME = /\d\d? \w{3} \d{4}(?: \d\d?:\d\d)?/;
/** Mailman hides the `@` from spammers: `ada at example.org (Ada Lind)`. */
const ARCHIVED_SENDER = /^(\S+ at \S+) \((.+)\)$/;

/** Reads one message or a mailbox: a section for each message, under its thread. */
export async function read(bytes: Uint8Array, checkpoint: Checkpoint): Promise<Document> {
  const sources = splitMailbox(bytes);
  const messages: Message[] = [];
  let characters = 0;
  for (const source of sources) {
    await checkpoint(messages.length / sources.length);
    const email = await PostalMime.parse(source).catch((error: Error) => {
      throw new SeamsError('input', `Message ${messages.length + 1} cannot be read: ${error.message}`);
    });
    if (sources.length === 1 && !email.from && !email.subject && !email.date)
      throw new SeamsError('input', 'This is not an e-mail: it has no sender, subject or date.');
    const paragraphs = await bodyOf(email, checkpoint);
    for (const { text } of paragraphs) checkCharacters((characters += text.length));
    messages.push(messageOf(email, paragraphs));
  }

  const builder = new DocumentBuilder();
  for (const thread of threadsOf(messages)) {
    builder.add({ kind: 'heading', level: 1, text: topicOf(thread[0].subject) || '(no subject)' });
    const said = new SaidBefore();
    for (const message of thread) write(builder, message, said.repeatsIn(message.paragraphs));
  }
  const [{ subject }] = messages;
  return withMasks(builder.build(messages.length === 1 ? { title: subject } : {}));
}

async function bodyOf({ text, html }: Email, checkpoint: Checkpoint): Promise<Paragraph[]> {
  if (text?.trim() || !html) return paragraphsOf(text ?? '');
  return (await htmlContents(html, () => checkpoint())).map((content) => {
    if (content.kind === 'heading') return { ...content, level: MESSAGE_LEVEL + 1 + content.level };
    return content.kind === 'boilerplate' ? { kind: 'prose', text: content.text } : content;
  });
}

function messageOf(email: Email, paragraphs: Paragraph[]): Message {
  const { subject = '', attachments } = email;
  const headerOf = (name: string): string => email.headers.find(({ key }) => key === name)?.value ?? '';
  const [date, archived] = [headerOf('date'), ARCHIVED_SENDER.exec(headerOf('from'))];
  const from = archived ? { address: archived[1], name: decodeWords(archived[2]) } : email.from;
  const idsIn = (header = ''): string[] => header.match(/<[^<>\s]+>/g) ?? [];
  const fields = {
    From: from && addressesOf([from]),
    To: addressesOf(email.to),
    Cc: addressesOf(email.cc),
    Subject: subject,
    Attached: attachments.map(({ filename, mimeType }) => filename ?? mimeType).join(', '),
  };
  return {
    subject,
    id: idsIn(email.messageId).at(0),
    references: [...idsIn(email.references), ...idsIn(email.inReplyTo)],
    time: Date.parse(email.date ?? ''),
    title: [from?.name || from?.address || 'Unknown sender', ...(DAY_AND_TIME.exec(date) ?? [])].join(', '),
    header: Object.entries(fields)
      .flatMap(([name, value]) => (value ? `${name}: ${value}` : []))
      .join('\n'),
    paragraphs,
  };
}

function addressesOf(addresses: readonly Address[] = []): string {
  return addresses
    .flatMap((address) => address.group ?? address)
    .map(({ name, address }) => (name && address ? `${name} <${address}>` : name || address))
    .join(', ');
}

function write(
  builder: DocumentBuilder,
  { title, header, paragraphs }: Message,
  repeats: readonly boolean[],
): void {
  builder.add({ kind: 'heading', level: MESSAGE_LEVEL, text: title });
  builder.add({ kind: 'boilerplate', title: ASIDE, text: header });
  paragraphs.forEach((paragraph, index) => {
    const { text } = paragraph;
    const introduces = introducesQuotation(paragraph);
    if (repeats[index])
      builder.add({ kind: 'boilerplate', title: REPEATED, text: text.replace(/^/gm, '> ') });
    else if (introduces && repeats[index + 1]) builder.add({ kind: 'boilerplate', title: REPEATED, text });
    else if (isFurniture(paragraph) || (introduces && paragraphs.at(index + 1)?.isQuoted))
      builder.add({ kind: 'boilerplate', title: ASIDE, text });
    else builder.add(paragraph);
  });
}

function withMasks(document: Document): Document {
  const mask = new Mask(document.text);
  for (const block of document.blocks) {
    if (block.kind !== 'boilerplate') continue;
    if (block.title === REPEATED) mask.hide(block.start, block.end);
    else mask.setAside(block.start, block.end);
  }
  const blocks = document.blocks.filter(({ kind }) => kind !== 'boilerplate');
  return { ...document, masked: mask.toString(), blocks };
}
