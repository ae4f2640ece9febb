import type { Document } from '../document.js';
import { findParagraphs } from './paragraphs.js';

export function readPlainText(text: string): Document {
  return { text, masked: text, blocks: findParagraphs(text).map((span) => ({ kind: 'prose', ...span })) };
}
