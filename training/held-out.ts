import { createHash } from 'node:crypto';
import type { Labelled } from '../src/core/evaluation/labelled.js';

/** An eighth of `train/` is kept for choosing settings. Translations share a group, and so a side. */
export function isHeldOut({ id, group }: Labelled & { id?: string; group?: string }): boolean {
  return (
    createHash('sha1')
      .update(String(group ?? id))
      .digest()[0] %
      8 ===
    0
  );
}
