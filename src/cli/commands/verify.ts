import type { Command } from 'commander';
import { Refusal } from '../errors.ts';
import { forEachFile } from '../files.ts';
import { type Catalogue, loadGame, loadPatternGame } from '../load.ts';
import { showProgress } from '../progress.ts';
import { readReplayFile } from '../replay-file.ts';

async function verifyAll(
  files: string[],
  catalogue: Catalogue,
  { game: name, json }: { game?: string; json?: boolean },
): Promise<void> {
  const { clockTime, verify } = await import('../../replay/index.ts');
  const hiddenState = name !== undefined && !Object.hasOwn(catalogue, name);

  async function check(file: string): Promise<void> {
    const replay = await readReplayFile(file);
    // The file only ever names a game from the catalogue: a path in it would be code that somebody else chose.
    if (name === undefined && !Object.hasOwn(catalogue, replay.game))
      throw new Refusal(
        `it is a replay of "${replay.game}"; give its ${replay.game === 'pattern' ? 'file' : 'rules'} with --game`,
      );
    const isPattern = replay.game === 'pattern' && hiddenState;
    const game = isPattern
      ? await loadPatternGame(name, Number(replay.level))
      : (await loadGame(name ?? replay.game, catalogue)).game;
    const onProgress = (tick: number): void =>
      showProgress(`${file}: ${clockTime(tick)} of ${clockTime(replay.ticks)}`);
    const verdict = verify(game, replay, { hiddenState, onProgress });
    if (!verdict.ok) throw new Refusal(verdict.error + (replay.version && ` (recorded with ${replay.version})`));
    showProgress();
    const run = `${replay.game}${replay.level && ` (${replay.level})`}, seed ${replay.seed}, ${replay.outcome ?? 'unfinished'} after ${clockTime(verdict.ticks)}${replay.assisted ? ', taken over' : ''}`;
    console.log(
      json ? JSON.stringify({ file, ...verdict }) : `${file}: ok; ${run}, score ${verdict.score}, hash ${verdict.hash}`,
    );
  }
  await forEachFile(files, check, json ? (file, error) => ({ file, ok: false, error }) : undefined);
}

export function addVerify(program: Command, catalogue: Catalogue): void {
  program
    .command('verify')
    .description('play replays again, and check that they give the results that they claim')
    .argument('<replay...>', 'bare replay files, or pages or saved links that hold one')
    .option(
      '--game <game>',
      "a game's id, or the path of its rules or of a dodged pattern (default: the game that the replay names)",
    )
    .option('--json', 'print one line of JSON for each replay')
    .action((files: string[], options: { game?: string; json?: boolean }) => verifyAll(files, catalogue, options));
}
