import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp, distance } from 'tamaya';
import { USUAL_VIEW } from '../documents/sheet.ts';
import { FIELD_ID } from './field.tsx';
import { text } from './strings.ts';
import { Button, type LabProps } from './widgets.tsx';

/** The slider's seeds. Any other can be typed. */
const SEEDS = { min: 1, max: 100 };

function Setting({ lab: { say, session } }: LabProps): VNode {
  const { rank, seed } = session.take;
  function setSeed({ currentTarget: { valueAsNumber } }: { currentTarget: HTMLInputElement }): void {
    if (Number.isSafeInteger(valueAsNumber)) session.change({ seed: valueAsNumber });
  }
  return (
    <div class="lab-group">
      <h2>{say(text.setting)}</h2>
      <div class="lab-slider">
        <label for="rank">{say(text.rank)}</label>
        <b>{rank.toFixed(2)}</b>
        <input
          id="rank"
          type="range"
          min={0}
          max={1}
          step={0.01}
          value={rank}
          style={{ '--share': rank }}
          onInput={({ currentTarget }) => session.change({ rank: currentTarget.valueAsNumber })}
        />
      </div>
      <div class="lab-slider">
        <label for="seed">{say(text.seed)}</label>
        <input
          type="number"
          aria-label={say(text.seedNumber)}
          // While it is being typed in, it is left as typed.
          ref={(input) => {
            if (input && input !== document.activeElement) input.valueAsNumber = seed;
          }}
          onInput={setSeed}
        />
        <input
          id="seed"
          type="range"
          {...SEEDS}
          value={seed}
          style={{ '--share': clamp((seed - SEEDS.min) / (SEEDS.max - SEEDS.min), 0, 1) }}
          onInput={setSeed}
        />
      </div>
    </div>
  );
}

function Overlays({ lab: { say, session } }: LabProps): VNode {
  return (
    <div class="lab-group">
      <h2>{say(text.overlays)}</h2>
      {(['hitboxes', 'paths'] as const).map((name) => (
        <label key={name} class="lab-switch">
          {say(text[name])}
          <input
            type="checkbox"
            checked={session.overlays[name]}
            onChange={({ currentTarget }) => session.setOverlay(name, currentTarget.checked)}
          />
        </label>
      ))}
    </div>
  );
}

function Ship({ lab: { say, session } }: LabProps): VNode {
  const { isFlying, take } = session;
  function fly(): void {
    session.fly();
    document.getElementById(FIELD_ID)?.focus();
  }
  return (
    <div class="lab-group">
      <h2>{say(text.ship)}</h2>
      <p>{say(text.shipHelp)}</p>
      <Button
        label={say(isFlying ? text.land : text.fly)}
        icon="ship"
        onPress={isFlying ? () => session.togglePlaying() : fly}
      />
      <Button
        label={say(text.resetShip)}
        isDisabled={take.moves.length === 0 && distance(take.from, USUAL_VIEW.from) === 0}
        onPress={() => session.place(USUAL_VIEW.from)}
      />
    </div>
  );
}

function Dodging({ lab: { say, session } }: LabProps): VNode {
  const { search } = session;
  const { verdict, fault, isRunning = false } = search ?? {};
  const group = useRef<HTMLDivElement>(null);
  // On a low screen the answer lies below the panel's edge.
  useLayoutEffect(() => {
    if (search) group.current?.scrollIntoView({ block: 'nearest' });
  }, [search, isRunning]);
  return (
    <div class="lab-group lab-dodging" ref={group}>
      <Button
        label={say(isRunning ? text.cancel : text.dodge)}
        look={isRunning ? undefined : 'primary'}
        onPress={() => (isRunning ? session.cancelSearch() : session.startSearch())}
      />
      {isRunning && <progress aria-label={say(text.searching)} value={search?.share} />}
      <div role="status" class="lab-verdict" data-found={verdict?.found}>
        {isRunning && <p>{say(text.searching)}</p>}
        {fault && <p>{say(text.fault(fault))}</p>}
        {verdict && <b>{say(verdict.found ? text.yes : text.notFound)}</b>}
        {verdict && (
          <p>{say(verdict.found ? text.through(verdict.ticks, verdict.clearance) : text.until(verdict.ticks))}</p>
        )}
      </div>
    </div>
  );
}

/** The column of things to try a pattern with. */
export function Controls({ lab }: LabProps): VNode {
  return (
    <section class="plate lab-controls" aria-label={lab.say(text.controls)}>
      <div>
        <div class="lab-column">
          <Setting lab={lab} />
          <Overlays lab={lab} />
        </div>
        <div class="lab-column">
          <Ship lab={lab} />
          <Dodging lab={lab} />
        </div>
      </div>
    </section>
  );
}
