// Prints Ember's balance table and conditions, and exits with 1 if any fails.
// Usage: node scripts/balance/ember.mjs [--from SEED] [--seeds COUNT] [--ban-seeds COUNT]
import { parseArgs } from 'node:util';
import { runInThisContext } from 'node:vm';
import { bundle } from '../bundle.mjs';

const number = (fallback) => ({ type: 'string', default: String(fallback) });
const { values } = parseArgs({ options: { from: number(1), seeds: number(30), 'ban-seeds': number(60) } });
const [from, seeds, banSeeds] = [values.from, values.seeds, values['ban-seeds']].map(Number);
if (![from, seeds, banSeeds].every((value) => Number.isInteger(value) && value > 0)) {
  console.error('--from, --seeds and --ban-seeds take whole numbers from 1');
  process.exit(2);
}

const code = await bundle(new URL('./ember.runs.ts', import.meta.url));
const { BUILDS, UPGRADES, bots, idle, playOnce, skilledWith, staller, sweeper } = runInThisContext(`${code}; bundle`);

const everyRun = [];
function sample(bot, difficulty, count = seeds, skipped = 0) {
  const runs = Array.from({ length: count - skipped }, (_, i) => playOnce(bot, difficulty, from + skipped + i));
  everyRun.push(...runs);
  return runs;
}

function report(holds, what, figures) {
  if (!holds) process.exitCode = 1;
  console.log(`${holds ? 'ok  ' : 'FAIL'} ${what.padEnd(44)} ${figures}`);
}

const percent = (runs, isCounted) => Math.round((100 * runs.filter(isCounted).length) / runs.length);
const wins = (runs) => percent(runs, ({ won }) => won);
const meanScore = (runs) => Math.round(runs.reduce((sum, { score }) => sum + score, 0) / runs.length);
const lastWaves = (runs) => runs.map(({ wave }) => wave).sort((a, b) => a - b);

function reportEarlyLoss(what, runs, latest) {
  const waves = lastWaves(runs);
  report(waves.at(-1) <= latest, `${what}: loses by wave ${latest}`, `waves ${waves[0]}–${waves.at(-1)}`);
}

const TARGETS = {
  easy: { idle: 3, naive: [8, 12], skilled: [96, 100] },
  normal: { idle: 2, naive: [4, 7], skilled: [55, 80] },
  hard: { idle: 1, naive: [2, 4], skilled: [10, 35] },
};

const skilled = {};
for (const [difficulty, target] of Object.entries(TARGETS)) {
  reportEarlyLoss(`${difficulty}, idle`, sample(idle, difficulty), target.idle);

  const [first, last] = target.naive;
  const waves = lastWaves(sample(bots.naive, difficulty));
  const isInRange = (wave) => wave >= first && wave <= last;
  const median = waves[waves.length >> 1];
  const spread = `median ${median}, all ${waves[0]}–${waves.at(-1)}, ${percent(waves, isInRange)}% in range`;
  report(isInRange(median), `${difficulty}, naive: waves ${first}–${last}`, spread);

  const [least, most] = target.skilled;
  skilled[difficulty] = sample(bots.skilled, difficulty);
  const share = wins(skilled[difficulty]);
  report(share >= least && share <= most, `${difficulty}, skilled: wins ${least}–${most}%`, `${share}%`);
}

const losses = Object.values(skilled).flatMap((runs) => runs.filter(({ won }) => !won));
const shares = [...new Set(lastWaves(losses))].map((wave) => [wave, percent(losses, (run) => run.wave === wave)]);
report(
  shares.every(([wave, share]) => wave === 15 || share <= 25),
  'no wave before the last has over 25% of losses',
  `${losses.length} losses; ${shares.map(([wave, share]) => `${wave}: ${share}%`).join(', ')}`,
);

const score = meanScore(skilled.normal);
const dry = meanScore(sample(skilledWith({ laysEmbers: false, build: BUILDS.direct }), 'normal'));
report(score >= 2 * dry, 'embers at least double the score', `${score} against ${dry}`);

// The two bots play alike until one stalls, so the first wave that they end at different ticks shows what stalling paid.
const gains = sample(staller, 'normal').flatMap(({ waveEnds }, i) => {
  const honest = skilled.normal[i].waveEnds;
  const wave = waveEnds.findIndex(({ tick }, index) => tick !== honest[index].tick);
  return wave < 0 ? [] : waveEnds[wave].score - honest[wave].score;
});
const paid = `${gains.length} stalls paid from ${Math.min(...gains)} to ${Math.max(...gains)}`;
report(gains.length > 0 && Math.max(...gains) <= 0, 'stalling never outscores killing', paid);

for (const [what, degreesPerTick] of Object.entries({ parked: [0], circling: [1, 4, 12] })) {
  const tricks = [50, 80, 130].flatMap((range) => degreesPerTick.map((turn) => sweeper(range, turn)));
  for (const difficulty of ['easy', 'normal']) {
    const runs = tricks.flatMap((bot) => sample(bot, difficulty));
    reportEarlyLoss(`${difficulty}, ${what}`, runs, 6);
  }
}

for (const [name, build] of Object.entries(BUILDS)) {
  const share = wins(sample(skilledWith({ build }), 'normal'));
  report(share > 0, `the ${name} build can win`, `${share}%`);
}

// Two samples of 30 differ by some 12 points from chance alone, so by default bans are judged on more.
const free = [...skilled.normal, ...sample(bots.skilled, 'normal', banSeeds, seeds)].slice(0, banSeeds);
for (const upgrade of UPGRADES) {
  const banned = sample(skilledWith({ banned: upgrade }), 'normal', banSeeds);
  const winners = skilled.normal.filter(({ won, ranks }) => won && ranks[upgrade] > 0).length;
  const figures = `${wins(banned)}% against ${wins(free)}%; in ${winners} winning builds`;
  report(
    Math.abs(wins(banned) - wins(free)) < 20 && winners > 0,
    `banning ${upgrade} moves wins under 20 points`,
    figures,
  );
}

const hits = everyRun.flatMap((run) => run.hits);
const { by, seenFor } = hits.reduce((briefest, hit) => (hit.seenFor < briefest.seenFor ? hit : briefest));
report(
  seenFor >= 21,
  'every hit was visible for 0.35 s',
  `${hits.length} hits; least ${(seenFor / 60).toFixed(2)} s, a ${by}`,
);
