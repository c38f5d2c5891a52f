import type { Direction, Menus } from '../shell/switchboard.ts';
import type { Mixer } from '../sound/index.ts';

const FOCUSABLE = 'button:not(:disabled), a[href], input:not([hidden]), [tabindex="0"]';
/** Being out of line costs this many times more than being far ahead. */
const OFF_LINE_COST = 3;
const SCROLL_STEP = 96;

type Span = readonly [from: number, to: number];

/** A box's extent in the direction of travel, and across it. */
function spansOf(element: Element, direction: Direction): [along: Span, across: Span] {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const isLevel = direction === 'left' || direction === 'right';
  const [from, to] = isLevel ? [left, right] : [top, bottom];
  const along: Span = direction === 'left' || direction === 'up' ? [-to, -from] : [from, to];
  return [along, isLevel ? [top, bottom] : [left, right]];
}

/** The nearest control in a direction or, where there is none, the furthest one the other way. */
function neighbour(current: Element, others: readonly HTMLElement[], direction: Direction): HTMLElement | undefined {
  const [along, across] = spansOf(current, direction);
  const isLevel = direction === 'left' || direction === 'right';
  const scored = others.map((element) => {
    const [itsAlong, itsAcross] = spansOf(element, direction);
    const ahead = itsAlong[0] - along[1];
    const apart = Math.max(0, itsAcross[0] - across[1], across[0] - itsAcross[1]);
    const shift = Math.abs(itsAcross[0] - across[0]);
    // Going down a list, the next line matters more than the column; going sideways, it is the other way round.
    const cost = ahead + apart * (isLevel ? OFF_LINE_COST : 1 / OFF_LINE_COST) + shift / 100;
    return { element, cost, isAhead: ahead > -4, isInLine: apart === 0 };
  });
  const ahead = scored.filter(({ isAhead }) => isAhead);
  const candidates = ahead.length > 0 ? ahead : scored.filter(({ isInLine }) => isInLine || !isLevel);
  return candidates.sort((a, b) => a.cost - b.cost)[0]?.element;
}

function slide(slider: HTMLInputElement, direction: Direction): void {
  // A slider with very fine steps says how many of them one press is worth.
  slider.stepUp((direction === 'left' ? -1 : 1) * Number(slider.dataset.stride ?? 1));
  slider.dispatchEvent(new Event('input', { bubbles: true }));
}

/** Scrolls a block of text that has the focus, and says whether there was any more of it. */
function scrolled(element: Element, direction: Direction): boolean {
  const before = element.scrollTop;
  if (element.matches('[tabindex]')) element.scrollTop += direction === 'up' ? -SCROLL_STEP : SCROLL_STEP;
  return element.scrollTop !== before;
}

/** Works the menu that is on the page by moving the real focus, so that a screen reader follows a gamepad too. */
export function pageMenus(root: Element, mixer: Mixer): Menus {
  function focused(): { controls: HTMLElement[]; current: HTMLElement | undefined } {
    const controls = [...(root.querySelector('[data-menu]')?.querySelectorAll<HTMLElement>(FOCUSABLE) ?? [])];
    const current = controls.find((control) => control === document.activeElement);
    return { controls: controls.filter((control) => control.offsetWidth > 0), current };
  }
  const first = (controls: HTMLElement[]): HTMLElement | undefined =>
    controls.find((control) => control.matches('[data-first]')) ?? controls[0];
  return {
    move(direction): void {
      const { controls, current } = focused();
      const isLevel = direction === 'left' || direction === 'right';
      if (current instanceof HTMLInputElement && current.type === 'range' && isLevel) slide(current, direction);
      else if (!current) first(controls)?.focus();
      else if (isLevel || !scrolled(current, direction)) {
        const others = controls.filter((control) => control !== current);
        neighbour(current, others, direction)?.focus();
      }
      mixer.menu('move');
    },
    confirm(): void {
      const { controls, current } = focused();
      const outside = document.activeElement instanceof HTMLButtonElement ? document.activeElement : undefined;
      (current ?? outside ?? first(controls))?.click();
    },
  };
}
