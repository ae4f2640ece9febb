import type { DrawnText, Font } from './content.js';

/** How text looks, apart from its size. */
export interface Face {
  /** The same for all text of one font, weight and colour. */
  readonly font: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly smallCaps: boolean;
  readonly monospace: boolean;
}

const FLAGS = { italic: 1 << 6, smallCaps: 1 << 17, bold: 1 << 18 };
/* Many fonts say what they are only in their names, and TeX's in a code: CMBX10, SFTI1000, CMCSC10. */
const BOLD =
  /bold|black|heavy|demi|-medi(?!um)|[-.]bd|\.B$|T[BZ]I?$|W[6-9]$|^(?:CM|SF|EC)(?:SS)?(?:B[XIL\d]|SX|XC)/i;
const ITALIC = /[iI]tal|[oO]bli|[sS]lant|-\w*It(?![a-z])|^(?:CM|SF|EC)(?:BX)?(?:TI|SL|BI)/;
const SMALL_CAPS = /Caps|-\w*SC$|^(?:CMCSC|SFCC|SFXC|ECCC)/;
/** The flag for a fixed pitch is no help: ordinary Chinese and Japanese fonts have it. */
const MONOSPACE = /Mono(?!type)|Courier|Consol|Menlo|NimbusMon|SourceCode|^(?:CM|SF|EC)(?:SL|I)?TT/i;

export function faceOf({ name = '', flags = 0, italicAngle = 0, weight = 0 }: Font, text: DrawnText): Face {
  // A file may hold several subsets and encodings of one font.
  const font = name.replace(/^\w{6}\+|-Identity-[HV]$/g, '');
  return {
    font: `${font}${text.isStroked ? ' stroked' : ''}${tintOf(text.colour)}`,
    bold: text.isStroked === true || weight >= 600 || (flags & FLAGS.bold) > 0 || BOLD.test(font),
    italic: italicAngle !== 0 || (flags & FLAGS.italic) > 0 || ITALIC.test(font),
    smallCaps: (flags & FLAGS.smallCaps) > 0 || SMALL_CAPS.test(font),
    monospace: MONOSPACE.test(font),
  };
}

/** Black has many spellings, and near-black is not told from it. */
function tintOf(colour: readonly number[] = []): string {
  const light = colour.length === 4 ? colour.slice(0, 3).map((ink) => (1 - ink) * (1 - colour[3])) : colour;
  return light.some((value) => value > 0.25) ? ` ${light.map((value) => value.toFixed(1)).join()}` : '';
}
