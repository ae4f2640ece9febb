import { isTag, type Element } from 'domhandler';
import { existsOne, textContent } from 'domutils';
import { descendants } from '../xml/dom.js';

const NEVER_TEXT = new Set(
  `del head title script style template nav dialog iframe object svg canvas audio video noembed noframes
   select datalist textarea rt rp`.split(/\s+/),
);
const ROLES =
  /(?:^|[\s-])(?:navigation|banner|contentinfo|search|menu|menubar|dialog|toc|landmarks|pagebreak|noteref|backlink)(?:\s|$)/;
const MARGINAL_CLASSES =
  /(?:^|\s)(?:headerlink|mw-editsection|pagenum|sr-only|visually-hidden|skip-link)(?:\s|$)/;
const MENU_NAMES = /(?:^|[\s_-])(?:nav|navbar|navigation|menu|sidebar|breadcrumbs?|toc|footer)(?:[\s_-]|$)/i;
/** DocBook's and Texinfo's links to the neighbouring pages, which stand among those pages' titles. */
const PAGER_NAMES = /^(?:nav)?(?:header|footer)$|^nav-panel$/;
const PANEL_NAMES = /accordion|collaps|panel|tab-?(?:pane|content)|answer|faq|spoiler|region/i;
const PERMALINK = /^\s*[#¶§🔗]\s*$/u;
const HEADING = /^(?:h[1-6]|dt|summary)$/;
const PARAGRAPH = /^(?:h[1-6]|p|li|td|pre)$/;

/** Whether the element is part of the page around the text: a script, a menu, a permalink, something hidden. */
export function isFurniture(element: Element): boolean {
  const { name, attribs } = element;
  if (name === 'html' || name === 'body') return false;
  const { id = '', class: classes = '', role = '' } = attribs;
  return (
    NEVER_TEXT.has(name) ||
    (name === 'noscript' && !holds(element, HEADING)) ||
    (name === 'button' && !opensPanel(element)) ||
    (isHidden(element) && !isPanel(element) && !standsForPicture(element)) ||
    // It marks icons and second copies, but also the whole page behind an open dialog.
    (attribs['aria-hidden'] === 'true' && !holds(element, PARAGRAPH) && !isLongBlock(element)) ||
    ROLES.test(`${role} ${attribs['epub:type'] ?? ''}`) ||
    MARGINAL_CLASSES.test(classes) ||
    (name === 'a' && PERMALINK.test(textContent(element))) ||
    (PAGER_NAMES.test(classes) &&
      existsOne((link) => 'accesskey' in link.attribs, [element]) &&
      !holds(element, HEADING)) ||
    (MENU_NAMES.test(`${id} ${classes}`) && isMostlyLinks(element))
  );
}

export function isHidden({ attribs: { hidden, style = '' } }: Element): boolean {
  return (hidden !== undefined && hidden !== 'until-found') || /display\s*:\s*none/i.test(style);
}

/** Whether the element, or one inside it, has such a name. */
export function holds(element: Element, names: RegExp): boolean {
  return existsOne(({ name }) => names.test(name), [element]);
}

/** The button of an accordion bears the question. Other buttons are controls. */
function opensPanel(button: Element): boolean {
  const { parent, attribs } = button;
  const isInHeading =
    parent && isTag(parent) && (HEADING.test(parent.name) || parent.attribs.role === 'heading');
  return (
    (isInHeading && textContent(parent).trim() === textContent(button).trim()) ||
    holds(button, HEADING) ||
    PANEL_NAMES.test(attribs.class ?? '') ||
    ('aria-controls' in attribs && 'aria-expanded' in attribs && !('aria-haspopup' in attribs))
  );
}

/** A closed tab or answer, which a click shows. */
function isPanel({ attribs }: Element): boolean {
  return 'aria-labelledby' in attribs || PANEL_NAMES.test(`${attribs.role} ${attribs.class} ${attribs.id}`);
}

/** MediaWiki shows a formula as a picture, and hides its MathML. */
function standsForPicture({ children }: Element): boolean {
  return children.some((child) => isTag(child) && child.name === 'math');
}

function isLongBlock(element: Element): boolean {
  return element.name !== 'span' && textContent(element).trim().split(/\s+/, 10).length === 10;
}

/** A name alone proves nothing: a whole article may be in a `has-sidebar`. */
function isMostlyLinks(element: Element): boolean {
  const letters = (nodes: Element[]): number => textContent(nodes).replace(/\s+/g, '').length;
  return letters(descendants(element, 'a')) * 2 > letters([element]);
}
