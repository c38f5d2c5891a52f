import '../styles/base.css';
import '../styles/widgets.css';
import '../styles/lists.css';
import '../styles/front.css';
import '../styles/cabinet.css';
import '../styles/banners.css';
import '../styles/cabinet-small.css';
import '../styles/menus.css';
import '../styles/title.css';
import '../styles/sheets.css';
import type { VNode } from 'preact';
import type { Previews } from '../page/previews.ts';
import type { Shell } from '../shell/shell.ts';
import { MESSAGES, STRINGS } from '../text/strings.ts';
import { say, type Words } from '../text/words.ts';
import { CabinetView } from './cabinet-view.tsx';
import { type Brand, useView, ViewContext } from './context.ts';
import { Controls } from './controls.tsx';
import { Front } from './front.tsx';
import { HowTo } from './how-to.tsx';
import { Failure, NoWebGL, Pause } from './interruptions.tsx';
import { Options } from './options.tsx';
import { Records } from './records.tsx';
import { Results } from './results.tsx';
import { Title } from './title.tsx';

interface AppProps {
  shell: Shell;
  previews: Previews;
  brand: Brand | undefined;
}

function CurrentMenu({ shell, previews, brand }: AppProps): VNode | null {
  const { screen, machine } = shell;
  if (screen === 'no-webgl') return <NoWebGL />;
  if (screen === 'front') return <Front previews={previews} brand={brand} />;
  if (screen === 'options') return <Options />;
  if (screen === 'controls') return <Controls />;
  if (screen === 'records') return <Records />;
  if (!machine) return null;
  const { state } = machine;
  if (screen === 'how-to') return <HowTo cabinet={machine.cabinet} />;
  if (state.screen === 'over') return <Results machine={machine} {...state} />;
  if (state.screen === 'error') return <Failure {...state} />;
  if (state.screen === 'paused') return <Pause />;
  return state.screen === 'title' ? <Title machine={machine} /> : null;
}

/** News, and whatever is wrong. In play it keeps out of the way. */
function Notices(): VNode {
  const { shell, t } = useView();
  const { store, screen } = shell;
  const notices: (Words | false | undefined)[] = [
    shell.isPictureLost && STRINGS.pictureLost,
    shell.notice,
    store.failing && screen !== 'playing' && STRINGS.cannotSave,
    store.unreadable > 0 &&
      (screen === 'records' || screen === 'options') &&
      MESSAGES.unreadableEntries(store.unreadable),
  ];
  return (
    <div class="notices" role="status">
      {notices.map((words) => words && <p>{t(words)}</p>)}
    </div>
  );
}

export function App(props: AppProps): VNode {
  const { shell } = props;
  const { machine, language } = shell;
  return (
    <ViewContext.Provider value={{ shell, t: (words) => say(words, language) }}>
      <div class="room" data-screen={shell.screen} data-device={shell.device}>
        {machine && machine.state.screen !== 'title' && <CabinetView machine={machine} />}
        <div class="overlay">
          <Notices />
          <CurrentMenu {...props} />
        </div>
      </div>
    </ViewContext.Provider>
  );
}
