// What a world's state consists of, listed twice side by side: once to copy it, once to hash it.
import { Hasher } from '../math/hash.ts';
import { Body } from './actors/body.ts';
import { label } from './kind.ts';
import { Mistake } from './mistake.ts';
import { Copier, DataHasher } from './plain.ts';
import { Simulation } from './simulation.ts';

const ACTOR_NUMBERS = [
  'born',
  'x',
  'y',
  'previousX',
  'previousY',
  'movedX',
  'movedY',
  'reachedX',
  'reachedY',
  'vx',
  'vy',
  'angle',
  'scale',
  'hp',
  'maxHp',
  'hurtAt',
  'met',
] as const;

export function copyOf(sim: Simulation): Simulation {
  const [script] = sim.scripts.running;
  if (script)
    throw new Mistake(`a world cannot be copied while script "${script.name}" runs; resume a checkpoint instead`);
  const copy = new Simulation(sim.game, sim.seed, sim.difficulty, sim.level);
  copy.tick = copy.clock = copy.movedThrough = sim.tick;
  copy.outcome = sim.outcome;
  copy.inputValues = sim.inputValues;
  copy.rng.words.set(sim.rng.words);
  copy.phase.copyFrom(sim.phase);
  copy.pairs.copyFrom(sim.pairs);
  copy.bullets.copyFrom(sim.bullets);
  copy.actors.lastId = sim.actors.lastId;

  // Data may refer to actors that have died, so those are copied too as they turn up.
  const twins = new Map<Body, Body>();
  const twinOf = (actor: Body): Body => {
    const twin = twins.get(actor) ?? new Body<unknown>(copy, actor.kind, actor.id, undefined);
    twins.set(actor, twin);
    return twin;
  };
  const copier = new Copier(twinOf);
  for (const actor of sim.actors.members) if (actor.alive) copy.actors.add(twinOf(actor));
  copy.state = copier.copy(sim.state, 'state');
  for (const [actor, twin] of twins) {
    for (const field of ACTOR_NUMBERS) twin[field] = actor[field];
    twin.alive = actor.alive;
    twin.gliding = actor.gliding;
    if (actor.parent) twin.mountOn(twinOf(actor.parent), actor.mount);
    twin.data = copier.copy(actor.data, `${label(actor.kind)}: data`);
  }
  return copy;
}

export function hashOf(sim: Simulation): string {
  const hasher = new Hasher();
  const { phase, bullets } = sim;
  for (const value of [sim.tick, phase.index, phase.after, sim.actors.lastId, bullets.lastId]) hasher.number(value);
  hasher.text(`${sim.difficulty}${sim.level} ${sim.outcome}`);
  hasher.column(sim.rng.words, sim.rng.words.length);
  sim.pairs.hashInto(hasher);
  for (const store of bullets.stores) store.hashInto(hasher);
  for (const script of sim.scripts.running) hasher.number(script.resumeAt);

  const actors = new Set(sim.actors.members.filter(({ alive }) => alive));
  const data = new DataHasher(hasher, (actor) => actors.add(actor));
  hasher.text(JSON.stringify(sim.inputValues));
  data.add(sim.state, 'state');
  for (const actor of actors) {
    actor.checkFinite();
    hasher.text(actor.kind.name);
    hasher.number(actor.alive ? actor.id : -actor.id);
    for (const field of ACTOR_NUMBERS) hasher.number(actor[field]);
    if (actor.gliding) {
      const { from, to, after, ticks } = actor.gliding;
      for (const value of [from.x, from.y, to.x, to.y, after, ticks]) hasher.number(value);
    }
    if (actor.parent) data.add([actor.parent, actor.mount], `${label(actor.kind)}: mount`);
    data.add(actor.data, `${label(actor.kind)}: data`);
  }
  return hasher.digest();
}
