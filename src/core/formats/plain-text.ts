import type { Document } from '../document.js';
import { readStructuredText } from './plain/blocks.js';

export function readPlainText(text: string): Document {
  return readStructuredText(text);
}
