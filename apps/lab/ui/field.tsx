import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { distance, type Point } from 'tamaya';
import { NoWebGLError } from 'tamaya/browser';
import { FIELD } from '../limits.ts';
import { Projector } from '../picture/projector.ts';
import { directionOf } from '../session/pilot.ts';
import type { Session } from '../session/session.ts';
import { text } from './strings.ts';
import type { LabProps } from './widgets.tsx';

/** A press this near the ship takes hold of it where it is, so that a finger need not cover it. */
const GRIP = 45;
/** Pixels that an arrow key moves the target, and with Shift. */
const KEY_STEP = { coarse: 8, fine: 1 };

export const FIELD_ID = 'field';

/** Puts a projector's canvas in `host`, and keeps it as sharp as the screen. It is null where there is no WebGL. */
function useProjector(host: { current: HTMLElement | null }): { projector?: Projector | null; width: number } {
  const [projector, setProjector] = useState<Projector | null>();
  const [width, setWidth] = useState(0);
  function place(opened: Projector): void {
    const { canvas } = opened.stage;
    host.current?.append(canvas);
    new ResizeObserver(() => {
      opened.stage.resize(canvas.clientWidth, canvas.clientHeight, Math.min(2, devicePixelRatio));
      setWidth(canvas.width);
      setProjector(opened);
    }).observe(canvas);
  }
  useLayoutEffect(() => {
    Projector.open().then(place, (error) => {
      if (!(error instanceof NoWebGLError)) throw error;
      setProjector(null);
    });
  }, []);
  return { projector, width };
}

function pressKey(session: Session, event: KeyboardEvent): void {
  const direction = directionOf(event.code);
  const { from } = session.take;
  const step = event.shiftKey ? KEY_STEP.fine : KEY_STEP.coarse;
  session.pilot.isFocused = event.shiftKey;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === ' ' || (event.key === 'Escape' && session.isFlying)) session.togglePlaying();
  else if (!direction) return;
  else if (session.isFlying) session.pilot.press(event.code);
  // A key that is still held when a flight ends must not wipe that flight out.
  else if (!event.repeat || session.take.moves.length === 0)
    session.place({ x: from.x + step * direction.x, y: from.y + step * direction.y });
  event.preventDefault();
}

function placeOf({ clientX, clientY }: PointerEvent, field: Element): Point {
  const { left, top, width, height } = field.getBoundingClientRect();
  return { x: ((clientX - left) / width) * FIELD[0], y: ((clientY - top) / height) * FIELD[1] };
}

/** Follows one press: in flight the ship moves as the pointer does, and otherwise the target is put under it. */
function drag(session: Session, field: HTMLElement, press: PointerEvent): void {
  if (press.button !== 0 || !press.isPrimary) return;
  const { isFlying } = session;
  const ship = session.rehearsal.picture?.ship ?? session.take.from;
  const start = placeOf(press, field);
  const grip = distance(ship, start) < GRIP ? { x: ship.x - start.x, y: ship.y - start.y } : { x: 0, y: 0 };
  let last = start;
  field.setPointerCapture(press.pointerId);
  field.onpointermove = (event) => {
    if (event.pointerId !== press.pointerId) return;
    const { x, y } = placeOf(event, field);
    if (isFlying) session.pilot.drag(x - last.x, y - last.y);
    else if (last !== start || distance(start, { x, y }) > 2) session.place({ x: x + grip.x, y: y + grip.y });
    else return;
    last = { x, y };
  };
  field.onlostpointercapture = () => {
    field.onpointermove = null;
  };
}

/** The picture, in which the ship is dragged or flown. */
export function Field({ lab: { say, session } }: LabProps): VNode {
  const { rehearsal, extras, isFlying } = session;
  const { picture, reach } = rehearsal;
  const host = useRef<HTMLDivElement>(null);
  const { projector, width } = useProjector(host);
  const bullets = (picture?.places.length ?? 0) / 4;

  useLayoutEffect(
    () => projector?.draw(picture, { ...extras, isHandled: !isFlying && session.take.moves.length === 0 }),
    [projector, width, picture, extras.hitboxes, extras.course, isFlying],
  );

  return (
    <section class="lab-stage" aria-label={say(text.field)}>
      <div
        id={FIELD_ID}
        class="lab-field"
        role="application"
        aria-label={say(text.fieldHelp)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys, so it must take the focus
        tabIndex={0}
        data-flying={isFlying}
        onKeyDown={(event) => pressKey(session, event)}
        onKeyUp={({ code, shiftKey }) => {
          session.pilot.release(code);
          session.pilot.isFocused = shiftKey;
        }}
        onBlur={() => session.pilot.letGo()}
        onPointerDown={(event) => drag(session, event.currentTarget, event)}
      >
        <div ref={host} role="img" aria-label={say(text.shows(Math.ceil(picture?.time ?? 0), bullets))} />
        <p class="lab-counts">
          <span>{say(text.bullets(bullets))}</span>
          {picture && picture.hits > 0 && <span class="lab-hits">{say(text.hits(picture.hits))}</span>}
        </p>
        {projector === null && <p class="lab-caption">{say(text.noWebGL)}</p>}
        {picture && session.transport.time > reach && <p class="lab-caption lab-stale">{say(text.lastGood)}</p>}
        {isFlying && <p class="lab-caption lab-fleeting">{say(text.flyingHelp)}</p>}
      </div>
    </section>
  );
}
