import type { VNode } from 'preact';
import type { Machine } from '../shell/machine.ts';
import type { SeedMode } from '../shell/setup.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import { difficultyName, STRINGS } from '../text/strings.ts';
import { numeral, type Words } from '../text/words.ts';
import { useView } from './context.ts';
import { Field } from './field.tsx';
import { GameHints } from './how-to.tsx';
import { LevelButton } from './levels.tsx';
import { namedPhases } from './practice.tsx';
import { duration } from './records.tsx';
import { Button, LabelledChoice, Menu, SheetButton } from './widgets.tsx';

export function Title({ machine }: { machine: Machine }): VNode {
  const { cabinet, setup, highScore } = machine;

  const { shell, t } = useView();
  const { mode, isRoomy } = shell.layoutOf(machine);
  const interrupted = shell.theatre.interrupted(machine);
  const { difficulties } = cabinet.rules;
  const seeds: [SeedMode, Words][] = [
    ['random', STRINGS.random],
    ['daily', STRINGS.daily],
  ];
  if (setup.linkedSeed !== undefined) seeds.unshift(['linked', STRINGS.linked]);
  function choose(choice: Partial<typeof setup>): void {
    Object.assign(setup, choice);
    shell.changed();
  }
  return (
    <Menu kind={`title ${mode}`}>
      <header>
        <h1 class="enamel">{t(cabinet.title)}</h1>
        {cabinet.tagline && <p class="tagline">{t(cabinet.tagline)}</p>}
        {highScore > 0 && (
          <p class="record">
            {t(STRINGS.highScore)} <b>{numeral(highScore)}</b>
          </p>
        )}
      </header>
      <Field machine={machine} />
      <div class="plate stack">
        <div class="keys">
          <Button primary label={STRINGS.play} onPress={() => shell.play()} />
          {interrupted && (
            <Button
              label={`${t(REPLAY_STRINGS.continue)} ${duration(interrupted)}`}
              onPress={() => shell.theatre.resume(machine, interrupted)}
            />
          )}
        </div>
        {cabinet.levels.length > 1 && <LevelButton machine={machine} />}
        {difficulties.length > 1 && (
          <LabelledChoice
            label={STRINGS.difficulty}
            options={difficulties.map((each) => [each, difficultyName(each)])}
            value={setup.difficulty}
            onChoose={(difficulty) => choose({ difficulty })}
          />
        )}
        {cabinet.scored && (
          <LabelledChoice
            label={STRINGS.seed}
            options={seeds}
            value={setup.seedMode}
            onChoose={(seedMode) => choose({ seedMode })}
          />
        )}
        <div class="threes">
          {cabinet.scored && namedPhases(cabinet).length > 1 && <SheetButton sheet="practice" />}
          {cabinet.scored && <SheetButton sheet="replays" />}
          {cabinet.scored && <SheetButton sheet="records" />}
          <SheetButton sheet="how-to" />
          <SheetButton sheet="options" />
          {shell.cabinets.length > 1 && <Button label={STRINGS.allGames} onPress={() => shell.showFront()} />}
        </div>
      </div>
      {mode === 'side' && isRoomy && <GameHints cabinet={cabinet} />}
    </Menu>
  );
}
