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
import '../styles/replays.css';
import '../styles/viewer.css';
import '../styles/cards.css';
import '../styles/levels.css';
import '../styles/board.css';
import '../styles/board-buttons.css';
import '../styles/board-snug.css';
import type { VNode } from 'preact';
import type { Previews } from '../page/previews.ts';
import type { Shell } from '../shell/shell.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import { MESSAGES, STRINGS } from '../text/strings.ts';
import { say, type Words } from '../text/words.ts';
import { BoardView } from './board-view.tsx';
import { CabinetView } from './cabinet-view.tsx';
import { type Brand, useView, ViewContext } from './context.ts';
import { Controls } from './controls.tsx';
import { Front } from './front.tsx';
import { HowTo } from './how-to.tsx';
import { Failure, NoWebGL, Pause } from './interruptions.tsx';
import { Levels } from './levels.tsx';
import { OldBuild } from './old-build.tsx';
import { Options } from './options.tsx';
import { Practice, Rewind } from './practice.tsx';
import { Records } from './records.tsx';
import { Replays } from './replays.tsx';
import { Results } from './results.tsx';
import { Share } from './share.tsx';
import { Title } from './title.tsx';
import { Preparing, Watching } from './viewer.tsx';

interface AppProps {
  shell: Shell;
  previews: Previews;
  brand: Brand | undefined;
}

function CurrentMenu({ shell, previews, brand }: AppProps): VNode | null {
  const { screen, machine, theatre } = shell;
  if (screen === 'no-webgl') return <NoWebGL />;
  if (screen === 'front') return <Front previews={previews} brand={brand} />;
  if (screen === 'options') return <Options />;
  if (screen === 'controls') return <Controls />;
  if (screen === 'records') return <Records />;
  if (screen === 'replays') return <Replays />;
  if (screen === 'share' && theatre.shared) return <Share {...theatre.shared} />;
  if (screen === 'old-build' && theatre.old) return <OldBuild {...theatre.old} />;
  if (!machine) return null;
  const { state } = machine;
  if (screen === 'how-to') return <HowTo cabinet={machine.cabinet} />;
  if (screen === 'practice') return <Practice machine={machine} />;
  if (screen === 'levels') return <Levels machine={machine} />;
  if (screen === 'rewind') return <Rewind machine={machine} />;
  if (state.screen === 'preparing') return <Preparing progress={state.progress} />;
  if (screen === 'watching' && machine.viewer) return <Watching machine={machine} viewer={machine.viewer} />;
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
    shell.theatre.cargo
      ? screen === 'title' && REPLAY_STRINGS.keepsNothing
      : store.failing && screen !== 'playing' && STRINGS.cannotSave,
    store.unreadable > 0 &&
      ['records', 'options', 'replays'].includes(screen) &&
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
  const builder = machine?.attempt?.builder;
  return (
    <ViewContext.Provider value={{ shell, t: (words) => say(words, language) }}>
      <div class="room" data-screen={shell.screen} data-device={shell.device}>
        {machine &&
          !['title', 'preparing', 'watching'].includes(machine.state.screen) &&
          (builder ? <BoardView machine={machine} builder={builder} /> : <CabinetView machine={machine} />)}
        <div class="overlay">
          <Notices />
          <CurrentMenu {...props} />
        </div>
      </div>
    </ViewContext.Provider>
  );
}
