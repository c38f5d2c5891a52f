import type { VNode } from 'preact';
import { withQuery } from '../shell/address.ts';
import type { Machine, MachineState } from '../shell/machine.ts';
import { REPLAY_MESSAGES, REPLAY_STRINGS } from '../text/replay-strings.ts';
import { STRINGS } from '../text/strings.ts';
import { figure, numeral, type Words } from '../text/words.ts';
import { useView } from './context.ts';
import { Stars } from './icon.tsx';
import { LinkToCopy } from './link.tsx';
import { duration, reached } from './records.tsx';
import { Button, Facts, Menu, SheetButton } from './widgets.tsx';

export function Results({
  machine,
  record,
  isBest,
  facts: own,
}: { machine: Machine } & Extract<MachineState, { screen: 'over' }>): VNode {
  const { shell, t } = useView();
  const { cabinet, attempt } = machine;
  const isRehearsal = machine.retry !== undefined;
  const { game, seed, difficulty, level, outcome, stars, retries } = record;
  const { levels } = cabinet.rules;
  const nextLevel = outcome === 'won' && level && !isRehearsal ? levels[levels.indexOf(level) + 1] : undefined;
  function goOn(): void {
    if (nextLevel) machine.setup.level = nextLevel;
    shell.play();
  }
  const link = withQuery(location.href, {
    game,
    seed,
    difficulty: cabinet.rules.difficulties.length > 0 ? difficulty : undefined,
    level,
  });
  const facts: [Words, Words | undefined][] = [
    [STRINGS.time, duration(record)],
    [STRINGS.reached, outcome === 'lost' ? reached(cabinet, record) : undefined],
    ...own.map(({ label, value }): [Words, Words] => [label, figure(value)]),
    [STRINGS.seed, String(seed)],
  ];
  return (
    <Menu kind={machine.isHandsOff ? 'scrim results hands-off' : 'scrim results'}>
      <div class={`plate dialog ${outcome}`}>
        <div class="stack">
          <h1 class="enamel">{t(STRINGS[outcome])}</h1>
          {stars && <Stars count={stars} />}
          {cabinet.scored && (
            <p class="total">
              <span>{t(STRINGS.score)}</span>
              <b>{numeral(record.score)}</b>
              {isRehearsal ? (
                <strong>{t(REPLAY_STRINGS.noRecord)}</strong>
              ) : isBest ? (
                <strong>{t(STRINGS.newBest)}</strong>
              ) : (
                <span>{`${t(STRINGS.highScore)} ${numeral(machine.highScore)}`}</span>
              )}
              {retries && <span>{t(REPLAY_MESSAGES.retries(retries))}</span>}
            </p>
          )}
          <Facts facts={facts.flatMap(([label, value]) => (value ? [[label, value] as const] : []))} />
        </div>
        <div class="stack">
          <Button
            primary
            label={nextLevel ? STRINGS.nextLevel : isRehearsal ? REPLAY_STRINGS.retry : STRINGS.retry}
            onPress={goOn}
          />
          {(nextLevel || cabinet.retry) && (
            <div class="pairs">
              {nextLevel && <Button label={STRINGS.retry} onPress={() => shell.play()} />}
              {cabinet.retry && <SheetButton sheet="rewind" />}
            </div>
          )}
          <div class="threes">
            {cabinet.scored && attempt && (
              <Button label={REPLAY_STRINGS.watchReplay} onPress={() => shell.theatre.watchStored(attempt.log)} />
            )}
            {cabinet.scored && <SheetButton sheet="records" />}
            <Button label={STRINGS.toTitle} onPress={() => shell.showTitle()} />
          </div>
          {!isRehearsal && !shell.theatre.cargo && <LinkToCopy link={link} label={STRINGS.link} />}
        </div>
      </div>
    </Menu>
  );
}
