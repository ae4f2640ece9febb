import type { Solution } from '../core/plots/plots.js';
import { PENALTY_STOPS } from '../core/plots/stops.js';
import { counted } from '../core/text/display.js';
import { element } from './dom.js';
import type { Host } from './host.js';
import type { Status } from './messages.js';

/** The document's name, its number of segments, and the penalty slider. */
export class Controls {
  readonly element: HTMLElement;
  readonly #name = element('h1');
  readonly #count = element('output', { className: 'count' });
  readonly #value = element('span', { className: 'value' });
  readonly #slider = element('input', {
    type: 'range',
    id: 'penalty',
    max: String(PENALTY_STOPS.length - 1),
  });
  readonly #buttons = element('span', { className: 'own' });
  readonly #penalty: HTMLElement;
  /** Chosen and not yet answered. Until it is, answers to earlier choices must not move the thumb. */
  #awaited: number | undefined;

  constructor(host: Host) {
    this.#slider.oninput = () => {
      const penalty = (this.#awaited = PENALTY_STOPS[this.#slider.valueAsNumber]);
      this.#value.textContent = String(penalty);
      host.send({ type: 'penalty', penalty });
    };
    this.#slider.onblur = () => (this.#awaited = undefined);
    const button = (label: string, title: string, type: 'resetPenalty' | 'savePenalty'): HTMLElement => {
      const onclick = (): void => {
        this.#slider.focus();
        host.send({ type });
      };
      return element('button', { title, onclick }, label);
    };
    this.#buttons.append(button('Reset', 'Go back to the settings', 'resetPenalty'));
    if (host.isEditor)
      this.#buttons.append(button('Save to Workspace', 'Make this the seams.penalty setting', 'savePenalty'));

    const label = element('label', { htmlFor: 'penalty' }, 'Penalty');
    const track = element(
      'span',
      { className: 'track' },
      element('small', {}, 'finer'),
      this.#slider,
      element('small', {}, 'coarser'),
    );
    this.#penalty = element(
      'div',
      { className: 'slider', hidden: true },
      label,
      this.#value,
      track,
      this.#buttons,
    );
    this.element = element(
      'header',
      {},
      element('div', { className: 'name' }, this.#name, this.#count),
      this.#penalty,
    );
  }

  showStatus({ name, hasOwnPenalty }: Status): void {
    this.#name.textContent = name;
    this.#buttons.hidden = !hasOwnPenalty;
  }

  showSolution(solution: Solution | undefined): void {
    this.#penalty.hidden = !solution;
    this.#count.value = solution ? counted(solution.segmentCount, 'segment') : '';
    if (solution && this.#awaited !== undefined && this.#awaited !== solution.penalty) return;
    this.#awaited = undefined;
    if (!solution) return;
    const distances = PENALTY_STOPS.map((stop) => Math.abs(Math.log(stop / solution.penalty)));
    this.#slider.valueAsNumber = distances.indexOf(Math.min(...distances));
    this.#value.textContent =
      solution.cost === undefined ? 'off' : String(Number(solution.penalty.toPrecision(3)));
    this.#slider.ariaValueText = `${this.#value.textContent}, ${this.#count.value}`;
  }
}
