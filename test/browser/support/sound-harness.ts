import { soundRuleFor, stockEffects } from 'tamaya/browser';
import { classics } from './sound-classics.ts';
import { record } from './sound-studio.ts';

export { tuneFile } from 'tamaya/browser';
export { wav } from './own-files.ts';
export * from './sound-toys.ts';
export { classics, record };

/** The tick at which the effects of a bot's run pile up highest, going by their volumes. */
export function loudestTick({ soundtrack, play }) {
  const { run, step } = play();
  let loudest = { tick: 0, power: 0 };
  for (let power = 0; run.world.outcome === undefined; power *= 0.95) {
    const effects = new Set(step().flatMap((cue) => soundRuleFor(soundtrack, cue).play));
    for (const { volume = 0, every = 1 } of effects) power += 10 ** (volume / 10) / Math.min(every, 5);
    if (power > loudest.power) loudest = { tick: run.world.tick, power };
  }
  return loudest.tick;
}

/** Four seconds before a run's loudest moment and four after, with every part of the tune playing. */
export function recordLoudestMoment(subject, volumes) {
  const from = loudestTick(subject) - 240;
  const { run, step } = subject.play();
  while (run.world.tick < from) step();
  return record({
    game: subject.game,
    soundtrack: { ...subject.soundtrack, danger: undefined },
    seconds: 8,
    volumes,
    onTick({ mixer, tick }) {
      if (tick === 0) mixer.startMusic();
      if (run.world.outcome === undefined) mixer.afterTick(run, step());
    },
  });
}

/** The loudest levels of a warning, and of the player's guns alone at the rate at which a bot fires them. */
export async function measureGunfire({ game, soundtrack, play }) {
  const { run, step } = play();
  while (run.world.tick < 600) step();
  const isOwn = ({ name, other }) => name === 'fired' && other && other === (game.player ?? other);
  const listen = async (onTick) =>
    (await record({ game, soundtrack: { effects: soundtrack.effects }, seconds: 3, onTick })).loudest;
  return {
    gunfire: await listen(({ mixer }) => mixer.afterTick(run, step().filter(isOwn))),
    warning: await listen(({ tick, emit }) => tick === 30 && emit({ name: 'warning' })),
  };
}

/** The stock effects that each cue sets off, or "-". Each is played first by name, to learn its buffer and delay. */
export async function identify(rules, cues) {
  const names = Object.keys(stockEffects);
  const effects = [...names.map((name) => ({ cue: `sample ${name}`, play: stockEffects[name] })), ...rules];
  const all = [...names.map((name) => ({ name: `sample ${name}` })), ...cues];
  const { voices } = await record({
    soundtrack: { effects },
    seconds: 3 * all.length,
    onTick: ({ tick, emit }) => (tick % 180 === 0 ? emit(all[tick / 180]) : emit()),
  });
  const slots = all.map((_, slot) => voices.filter(({ at }) => Math.floor((at + 0.01) / 3) === slot));
  const nameOf = (voice) =>
    names.find(
      (_, i) => slots[i][0].buffer === voice.buffer && Math.abs(((voice.at - slots[i][0].at + 1) % 3) - 1) < 0.05,
    );
  return slots.slice(names.length).map((slot) => slot.map(nameOf).join('+') || '-');
}
