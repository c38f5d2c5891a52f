import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import type { Bots, PlayResult } from '../../bots/index.ts';
import type { Game } from '../../index.ts';
import type { Recording } from '../../replay/recording.ts';
import { clockTime, REPLAY_LIMITS } from '../../replay/replay.ts';
import { Refusal, WRONG_USAGE } from '../errors.ts';
import { type Catalogue, loadGame } from '../load.ts';
import { seedNumber, wholeNumber } from '../options.ts';
import { showProgress } from '../progress.ts';
import { replayWriter } from '../replay-file.ts';

interface RunOptions {
  bot: string;
  difficulty?: string;
  level?: string;
  endless?: boolean;
  seed: number;
  runs: number;
  ticks?: number;
  record?: string;
  json?: boolean;
}

/** A game with no choice of difficulty plays the same on each of these. */
const USUAL_DIFFICULTIES = ['easy', 'normal', 'hard'];

function checkChoice(what: string, choice: string | undefined, choices: readonly string[], game: Game): void {
  if (choice === undefined || choices.includes(choice)) return;
  const advice = choices.length > 0 ? `choose from ${choices.join(', ')}` : `leave out --${what}`;
  throw new Refusal(`${game.id} has no ${what} "${choice}"; ${advice}`, WRONG_USAGE);
}

function sentence({ seed, outcome, ticks, score, phase, hash }: PlayResult): string {
  const ending = outcome === 'timeout' ? 'timed out' : outcome;
  return `seed ${seed}: ${ending} in "${phase}" after ${clockTime(ticks)} (${ticks} ticks), score ${score}, hash ${hash}`;
}

function summary(game: Game, results: readonly PlayResult[]): string {
  const wins = results.filter(({ outcome }) => outcome === 'won').length;
  const scores = results.map(({ score }) => score).sort((a, b) => a - b);
  const lines = [
    `Won ${wins} of ${results.length}. Median score ${scores[scores.length >> 1]}, best ${scores.at(-1)}.`,
  ];
  for (const [outcome, words] of [
    ['lost', 'Lost'],
    ['timeout', 'Timed out'],
  ]) {
    const places = game.phases
      .map(({ name }) => ({
        name,
        runs: results.filter((result) => result.outcome === outcome && result.phase === name).length,
      }))
      .filter(({ runs }) => runs > 0);
    if (places.length > 0) lines.push(`${words} in: ${places.map(({ name, runs }) => `${name} ×${runs}`).join(', ')}.`);
  }
  return lines.join('\n');
}

/** Checks before the run that its replay can be kept, and returns the function that writes it. */
function runWriter(
  file: string,
  { runs, ticks = 0 }: RunOptions,
  version: string,
): Promise<(recording: Recording) => void> {
  if (runs > 1) throw new Refusal('--record keeps one run, so --runs must be 1', WRONG_USAGE);
  if (ticks > REPLAY_LIMITS.ticks)
    throw new Refusal(`--record keeps six hours, so --ticks must be ${REPLAY_LIMITS.ticks} at most`, WRONG_USAGE);
  return replayWriter(file, version);
}

async function run(name: string, catalogue: Catalogue, version: string, options: RunOptions): Promise<void> {
  const [{ game, bots: own }, { idle, play }] = await Promise.all([
    loadGame(name, catalogue, { withBots: options.bot !== 'idle' }),
    import('../../bots/index.ts'),
  ]);
  const { difficulty, level, endless, ticks, runs, json } = options;
  const bots: Bots = { idle, ...own };
  if (options.bot !== 'idle' && Object.keys(own).length === 0)
    throw new Refusal(`${game.id} has no bots; export "bots" from its rules, or from bots.ts beside them`, WRONG_USAGE);
  checkChoice('bot', options.bot, Object.keys(bots), game);
  checkChoice('difficulty', difficulty, game.difficulties.length > 0 ? game.difficulties : USUAL_DIFFICULTIES, game);
  checkChoice('level', level, game.levels, game);
  if (endless && !game.endless) throw new Refusal(`${game.id} has no endless play; leave out --endless`, WRONG_USAGE);

  const onRecorded = options.record === undefined ? undefined : await runWriter(options.record, options, version);
  const results: PlayResult[] = [];
  let hasReader = true;
  process.stdout.once('error', () => (hasReader = false));
  for (let seed = options.seed; results.length < runs && hasReader; seed++) {
    const onProgress = (tick: number): void =>
      showProgress(`run ${results.length + 1} of ${runs}, at ${clockTime(tick)}`);
    try {
      results.push(
        play(game, { bot: bots[options.bot], seed, difficulty, level, endless, ticks, onProgress, onRecorded }),
      );
    } catch (error) {
      if (error instanceof Error && error.name === 'Mistake')
        error.message += `${/tick \d+$/.test(error.message) ? ' of' : ', with'} seed ${seed}`;
      throw error;
    } finally {
      showProgress();
    }
    console.log((json ? JSON.stringify : sentence)(results[results.length - 1]));
    // Lets a closed pipe be noticed.
    await setImmediate();
  }
  if (!json) console.log(summary(game, results));
}

export function addRun(program: Command, catalogue: Catalogue, version: string): void {
  program
    .command('run')
    .description('let a bot play a game without a screen, and say how it went')
    .argument('<game>', `${Object.keys(catalogue).join(', ')}, or the path of a module of rules`)
    .option('--bot <name>', "idle, or one of the game's own, such as skilled", 'idle')
    .option('--difficulty <name>', "easy, normal, hard, or another of the game's own")
    .option('--level <name>', "one of the game's maps or courses (default: the first)")
    .option('--endless', 'play on after the win, in a game that has endless play')
    .option('--seed <n>', 'the first seed', seedNumber, 1)
    .option('--runs <k>', 'how many seeds to play, counting up', wholeNumber(1, 1_000_000), 1)
    .option('--ticks <n>', 'the most ticks in a run (default: an hour)', wholeNumber(0, 1_000_000_000))
    .option('--record <file>', 'write the replay of the run')
    .option('--json', 'print one line of JSON for each run')
    .action((game: string, options: RunOptions) => run(game, catalogue, version, options));
}
