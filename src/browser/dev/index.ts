// What a page gains under the development server. The plugin in `tamaya/vite` loads it, ahead of the game.
import { guardDeterminism } from '../../bots/determinism.ts';
import { aids } from './hook.ts';
import { HotReload, type Return } from './hot-reload.ts';
import { Note } from './note.ts';

/** The part of Vite's `import.meta.hot` that is used. */
export interface Hot {
  on(event: string, listener: (data: string) => void): void;
  send(event: string, data: unknown): void;
}

const PLAY_ON = 'Esc plays on.';

/** Adds hot reload, the guard of determinism, and notes that say where the author's code has failed. */
export function develop(hot: Hot): void {
  const note = new Note();
  guardDeterminism();

  /** The server has the source maps, so it finds the place, and prints the text in the terminal too. */
  function complain(error: unknown, before = '', after = ''): void {
    const { stack = '' } = Object(error) as Error;
    hot.send('tamaya:fault', { before, stack, after: `${error}${after}` });
  }
  hot.on('tamaya:fault', (text) => note.show(text, 'alert'));
  addEventListener('error', ({ error }) => error && complain(error));
  addEventListener('unhandledrejection', ({ reason }) => complain(reason));

  function tell({ wanted, reached, obstacle }: Return): void {
    const instead = `This is tick ${reached}, just before. ${PLAY_ON}`;
    note.clearView();
    if (!obstacle) note.show(`Reloaded, and back at tick ${reached}. ${PLAY_ON}`);
    else if ('error' in obstacle)
      complain(obstacle.error, `The rules now throw at tick ${obstacle.tick}.\n`, `\n${instead}`);
    else if (obstacle.tick === wanted)
      note.show(`Reloaded. The run is ${obstacle.outcome} at tick ${wanted}. ${instead}`);
    else
      note.show(
        `The run now ends earlier: it is ${obstacle.outcome} at tick ${obstacle.tick} of ${wanted}. ${instead}`,
        'alert',
      );
  }

  aids.opening = ({ cabinets }) => guardDeterminism(...cabinets.map(({ rules }) => rules));
  aids.opened = (shell) => {
    const reload = new HotReload(shell, tell);
    hot.on('vite:beforeFullReload', () => reload.leave());
    let shown: string | undefined;
    function follow(): void {
      const { screen, machine } = shell;
      if (screen === shown) return;
      shown = screen;
      if (screen === 'error') complain(machine?.fault);
      else note.show('');
    }
    follow();
    shell.subscribe(follow);
  };
}
