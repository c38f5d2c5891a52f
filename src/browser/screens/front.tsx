import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cabinet } from '../cabinet.ts';
import { menuHints } from '../devices/prompts.ts';
import type { Previews } from '../page/previews.ts';
import { Setup } from '../shell/setup.ts';
import { STRINGS } from '../text/strings.ts';
import { numeral } from '../text/words.ts';
import { type Brand, useView } from './context.ts';
import { LANGUAGE_NAMES } from './options.tsx';
import { Choice, Hints, Menu, SheetButton } from './widgets.tsx';

function Card({ cabinet, previews }: { cabinet: Cabinet; previews: Previews }): VNode {
  const { shell, t } = useView();
  const { rules, title, tagline } = cabinet;
  const screen = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (screen.current) previews.screens.set(cabinet, screen.current);
    return () => void previews.screens.delete(cabinet);
  }, [cabinet]);
  const [best] = shell.store.ranking(rules.id, new Setup(rules));
  function open(): void {
    shell.mixer.menu('confirm');
    shell.open(cabinet);
  }
  return (
    <button
      type="button"
      class="plate card"
      data-name={rules.id}
      data-first={cabinet === shell.cabinets[0] || undefined}
      onClick={open}
    >
      <span class="glass">
        <canvas ref={screen} />
      </span>
      <span class="wording">
        <strong>{t(title)}</strong>
        {tagline && <span class="tagline">{t(tagline)}</span>}
        {best && (
          <span class="best">
            {t(STRINGS.highScore)} <b>{numeral(best.score)}</b>
          </span>
        )}
      </span>
    </button>
  );
}

function Wordmark({ brand: { name, seal, icon, tagline } }: { brand: Brand }): VNode {
  const { t } = useView();
  return (
    <header class="wordmark">
      {icon && <img src={icon} alt="" />}
      <h1>
        <span class="enamel">{t(name)}</span>
        {seal && (
          <span class="seal" lang="ja">
            {seal}
          </span>
        )}
      </h1>
      {tagline && <p>{t(tagline)}</p>}
    </header>
  );
}

export function Front({ previews, brand }: { previews: Previews; brand: Brand | undefined }): VNode {
  const { shell, t } = useView();
  const cards = shell.cabinets.map((cabinet) => <Card key={cabinet.rules.id} cabinet={cabinet} previews={previews} />);
  const { featured = cards.length, links = [] } = brand ?? {};
  return (
    <Menu kind="front">
      <Wordmark brand={brand ?? { name: STRINGS.allGames }} />
      <nav aria-label={t(STRINGS.chooseGame)}>
        <div class="cards large">{cards.slice(0, featured)}</div>
        {featured < cards.length && <div class="cards small">{cards.slice(featured)}</div>}
      </nav>
      <footer>
        <Hints hints={menuHints(shell.device).slice(0, 2)} />
        <div class="buttons">
          {!shell.theatre.cargo &&
            links.map(({ label, href }) => (
              <a class="button" href={t(href)}>
                {t(label)}
              </a>
            ))}
          <SheetButton sheet="records" />
          <SheetButton sheet="replays" />
          <SheetButton sheet="options" />
          <Choice
            label={STRINGS.language}
            options={LANGUAGE_NAMES}
            value={shell.language}
            onChoose={(language) => shell.chooseLanguage(language)}
          />
        </div>
      </footer>
    </Menu>
  );
}
