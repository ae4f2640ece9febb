import type { Document } from '../../core/document.js';
import { SeamsError } from '../../core/errors.js';

export function readDocx(): Document {
  throw new SeamsError('input', 'Word files cannot be read yet.');
}
