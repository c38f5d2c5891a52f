import type { VNode } from 'preact';
import type { Machine } from '../shell/machine.ts';
import { Setup } from '../shell/setup.ts';
import { difficultyName, STRINGS } from '../text/strings.ts';
import { useView } from './context.ts';
import { Picture, Stars } from './icon.tsx';
import { SheetFrame } from './widgets.tsx';

/** The chosen level, on a title. It opens the list of them. */
export function LevelButton({ machine: { cabinet, setup } }: { machine: Machine }): VNode {
  const { shell, t } = useView();
  const index = cabinet.rules.levels.indexOf(setup.level);
  const { title } = cabinet.levels[index];
  function open(): void {
    shell.mixer.menu('confirm');
    shell.openSheet('levels');
  }
  return (
    <button type="button" class="button chosen-level" data-name="levels" onClick={open}>
      <span>
        <small>{`${t(STRINGS.level)} ${index + 1} / ${cabinet.levels.length}`}</small>
        {t(title)}
      </span>
      {cabinet.stars && <Stars count={shell.store.stars(cabinet.rules.id, setup)} />}
    </button>
  );
}

export function Levels({ machine }: { machine: Machine }): VNode {
  const { shell, t } = useView();
  const { cabinet, setup } = machine;
  const { rules } = cabinet;
  const difficulties = rules.difficulties.length > 0 ? rules.difficulties : [new Setup(rules).difficulty];
  function choose(level: string): void {
    shell.mixer.menu('confirm');
    setup.level = level;
    shell.closeSheets();
    shell.showTitle();
  }
  return (
    <SheetFrame sheet="levels">
      <div class="scroller">
        {cabinet.levels.map(({ name, title, blurb, picture }) => (
          <button
            type="button"
            class="button level"
            aria-pressed={name === setup.level}
            data-first={name === setup.level || undefined}
            data-level={name}
            onClick={() => choose(name)}
          >
            <Picture icon={picture} rems={10} />
            <span class="wording">
              <strong>{t(title)}</strong>
              {blurb && <span class="tagline">{t(blurb)}</span>}
              {cabinet.stars &&
                difficulties.map((difficulty) => (
                  <span class="earned">
                    {difficulties.length > 1 && t(difficultyName(difficulty))}
                    <Stars count={shell.store.stars(rules.id, { difficulty, level: name })} />
                  </span>
                ))}
            </span>
          </button>
        ))}
      </div>
    </SheetFrame>
  );
}
