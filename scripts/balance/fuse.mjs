// Prints Fuse's balance table and conditions: node scripts/balance/fuse.mjs [--seed N] [--runs K] [--only PART,PART]
import { parseArgs } from 'node:util';
import { bundle } from '../bundle.mjs';

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: '80001' },
    runs: { type: 'string', default: '30' },
    only: { type: 'string', default: 'idle,naive,skilled,lunatic,hook,stalling,spots,dodge' },
  },
});
const seeds = Array.from({ length: Number(values.runs) }, (_, index) => Number(values.seed) + index);
const fuse = new Function(`${await bundle(new URL('fuse.runs.ts', import.meta.url))}; return bundle`)();
const DIFFICULTIES = ['easy', 'normal', 'hard'];
const FINALE = fuse.BOSS_PHASES.at(-1);

const mean = (numbers) => Math.round(numbers.reduce((sum, each) => sum + each, 0) / numbers.length);
const meanScore = (runs) => mean(runs.map(({ score }) => score));

function tally(names) {
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

const listed = (counts) => counts.map(([name, count]) => `${name} ×${count}`).join(', ');

function outcomes(name, bot, difficulty) {
  const runs = seeds.map((seed) => fuse.playOnce(bot, difficulty, seed));
  const ends = tally(runs.map(({ won, stage }) => (won ? 'won' : `stage ${stage}`)));
  const hits = runs.flatMap((run) => run.hits);
  const briefest = (Math.min(...hits.map(({ shownFor }) => shownFor)) / 60).toFixed(2);
  console.log(`${name}, ${difficulty}: ${listed(ends)}; mean score ${meanScore(runs)}`);
  if (hits.length > 0) console.log(`  ${hits.length} hits; the briefest cause was on show for ${briefest} s`);
  return runs;
}

const parts = {
  idle() {
    for (const difficulty of DIFFICULTIES) outcomes('idle', fuse.idle, difficulty);
  },
  naive() {
    for (const difficulty of DIFFICULTIES) outcomes('naive', fuse.bots.naive, difficulty);
  },
  skilled() {
    const losses = [];
    for (const difficulty of DIFFICULTIES) {
      const lost = outcomes('skilled', fuse.bots.skilled, difficulty).filter(({ won }) => !won);
      if (lost.length > 0) console.log(`  lost in ${listed(tally(lost.map(({ phase }) => phase)))}`);
      losses.push(...lost);
    }
    const [worst] = tally(losses.map(({ phase }) => phase).filter((phase) => phase !== FINALE));
    if (worst) console.log(`worst phase before the finale: ${worst[0]}, ${worst[1]} of ${losses.length} losses`);
  },
  lunatic() {
    outcomes('skilled', fuse.bots.skilled, 'lunatic');
  },
  hook() {
    for (const difficulty of DIFFICULTIES)
      outcomes('skilled with no sparks', fuse.skilledWith({ sparks: false }), difficulty);
  },
  stalling() {
    console.log(
      'mean score of a phase on normal: firing at once / after a third of its time / after two thirds / never',
    );
    for (const phase of fuse.STAGES.flatMap(({ name, attacks }) => [name, ...attacks])) {
      const scores = [0, 1 / 3, 2 / 3, Infinity].map((share) => {
        const seconds = share * (fuse.BOSS_PHASES.includes(phase) ? 45 : 100);
        const bot = fuse.stalling(fuse.bots.skilled, seconds);
        return meanScore(seeds.map((seed) => fuse.play(fuse.phaseAlone(phase), { bot, seed })));
      });
      console.log(`  ${phase}: ${scores.join(' / ')}${Math.max(...scores) > scores[0] ? '  STALLING PAYS' : ''}`);
    }
  },
  spots() {
    const places = [];
    for (let y = 12; y <= 488; y += 34) for (let x = 12; x <= 388; x += 47) places.push({ x, y });
    for (const difficulty of DIFFICULTIES) {
      const safe = fuse.BOSS_PHASES.flatMap((phase) =>
        places
          .filter((place, index) => fuse.survivesAt(place, phase, difficulty, seeds[index % seeds.length]))
          .map(({ x, y }) => `${phase} (${x}, ${y})`),
      );
      console.log(`standing still, ${difficulty}: ${safe.length} of ${places.length * 15} survive ${safe.join(', ')}`);
    }
  },
  dodge() {
    for (const difficulty of [...DIFFICULTIES, 'lunatic']) {
      const proofs = fuse.BOSS_PHASES.map((phase) => ({ phase, ...fuse.prove(phase, difficulty, seeds[0]) }));
      const failed = proofs.filter(({ faults }) => faults.length > 0);
      const clearance = Math.min(...proofs.map((proof) => proof.clearance ?? Infinity));
      const tally = `${proofs.length - failed.length} of ${proofs.length}`;
      console.log(`dodge search, ${difficulty}: ${tally} proved; least clearance ${clearance} px`);
      for (const { phase, faults } of failed) console.log(`  ${phase}: ${faults.join(', ')}`);
    }
  },
};

for (const name of values.only.split(',')) parts[name]();
