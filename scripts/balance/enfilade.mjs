// Prints Enfilade's balance table and conditions, and exits with 1 if any does not hold.
//   node scripts/balance/enfilade.mjs [--seed FIRST] [--runs N] [table] [conditions] [maps]
import { parseArgs } from 'node:util';
import { bundle } from '../bundle.mjs';

const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '30001' }, runs: { type: 'string', default: '30' } },
  allowPositionals: true,
});
const [first, count] = [Number(values.seed), Number(values.runs)];
const code = await bundle(new URL('enfilade.runs.ts', import.meta.url));
const { playOnce, winsOnRecord, levels, difficulties, UPGRADES } = new Function(`${code}; return bundle;`)();

const played = new Map();
function runs(bot, difficulty) {
  const key = JSON.stringify([bot, difficulty]);
  if (!played.has(key)) {
    const results = Array.from({ length: count }, (_, i) => playOnce(bot, { seed: first + i, difficulty }));
    played.set(key, results);
  }
  return played.get(key);
}

const mean = (results, of) => results.reduce((sum, result) => sum + of(result), 0) / results.length;
const winRate = (results) => mean(results, ({ won }) => (won ? 100 : 0));
const score = (results) => Math.round(mean(results, (result) => result.score));
const percent = (value) => `${Math.round(value)}%`;
const contested = (bot) => [...runs(bot, 'normal'), ...runs(bot, 'hard')];

function report(holds, text) {
  console.log(`${holds ? 'ok  ' : 'FAIL'} ${text}`);
  if (!holds) process.exitCode = 1;
}

function table() {
  for (const [difficulty, last] of Object.entries({ easy: 9, normal: 7, hard: 5 })) {
    const waves = runs('idle', difficulty).map(({ wave }) => wave);
    const [low, high] = [Math.min(...waves), Math.max(...waves)];
    report(high <= last, `idle, ${difficulty}: loses in waves ${low}–${high} (by ${last})`);
  }
  const targets = [
    ['naive', 'easy', '60–90%', (rate) => rate >= 60 && rate <= 90],
    ['naive', 'normal', 'under 25%', (rate) => rate < 25],
    ['naive', 'hard', 'never', (rate) => rate === 0],
    ['skilled', 'easy', 'over 95%', (rate) => rate > 95],
    ['skilled', 'normal', '55–80%', (rate) => rate >= 55 && rate <= 80],
    ['skilled', 'hard', '10–35%', (rate) => rate >= 10 && rate <= 35],
  ];
  for (const [bot, difficulty, wanted, holds] of targets) {
    const rate = winRate(runs(bot, difficulty));
    report(holds(rate), `${bot}, ${difficulty}: wins ${percent(rate)} (${wanted})`);
  }
}

function conditions() {
  const [planned, unplanned] = ['skilled', { seesLines: false }].map((bot) => score(runs(bot, 'normal')));
  report(
    planned >= 2 * unplanned,
    `lines, normal: ${planned} with, ${unplanned} without, ×${(planned / unplanned).toFixed(1)}`,
  );

  const others = {
    cannon: ['frost', 'mortar'],
    frost: ['cannon', 'mortar', 'rail', 'twin'],
    mortar: ['cannon', 'frost', 'rail', 'twin'],
  };
  for (const [tower, shuns] of Object.entries(others)) {
    const rate = winRate(runs({ shuns }, 'hard'));
    report(rate === 0, `only ${tower}, hard: wins ${percent(rate)}`);
  }

  const stallers = { 'never calling': {}, 'never calling or upgrading': { shuns: ['upgrade'] } };
  for (const difficulty of ['easy', 'normal']) {
    for (const [name, habits] of Object.entries(stallers)) {
      const [slow, brisk] = [{ ...habits, callsEarly: false }, 'skilled'].map((bot) => score(runs(bot, difficulty)));
      report(slow < brisk, `${name}, ${difficulty}: scores ${slow} against ${brisk}`);
    }
  }

  const all = contested('skilled');
  const losses = all.filter(({ won }) => !won);
  const worst = Math.max(...Array.from({ length: 14 }, (_, i) => losses.filter(({ wave }) => wave === i + 1).length));
  report(
    worst <= losses.length / 4,
    `spikes, normal and hard: at most ${worst} of ${losses.length} losses in one wave before the last`,
  );

  for (const upgrade of UPGRADES) {
    const shift = winRate(contested({ shuns: [upgrade] })) - winRate(all);
    const uses = all.filter(({ won, build }) => won && build.includes(upgrade)).length;
    const text = `without ${upgrade}, normal and hard: wins move ${Math.round(shift)} points; it is in ${uses} winning builds`;
    report(Math.abs(shift) < 20 && uses > 0, text);
  }
}

/** The first seed whose run is won, and whose replay file verifies. */
function provenWin(level, difficulty) {
  for (let seed = first; seed < first + count; seed++) if (winsOnRecord({ seed, difficulty, level })) return seed;
  return 'none';
}

function maps() {
  for (const level of levels) {
    const seeds = difficulties.map((difficulty) => provenWin(level, difficulty));
    report(!seeds.includes('none'), `skilled on ${level}: verified wins on seeds ${seeds.join(', ')}`);
  }
}

const parts = { table, conditions, maps };
const wanted = positionals.length > 0 ? positionals : Object.keys(parts);
if (!(Number.isInteger(first) && Number.isInteger(count) && count > 0 && wanted.every((name) => name in parts))) {
  console.error('Usage: enfilade.mjs [--seed FIRST] [--runs N] [table] [conditions] [maps]');
  process.exit(2);
}
console.log(`Enfilade, seeds ${first} to ${first + count - 1}`);
for (const name of wanted) parts[name]();
if (played.size > 0) {
  const notice = Math.min(...[...played.values()].flat().map((result) => result.notice)) / 60;
  report(
    notice >= 0.35,
    `fairness: every enemy that took a life had been on the road for ${notice.toFixed(1)} s or more`,
  );
}
