import { checkKind, checkNameIsFree, label } from '../kind.ts';
import { LIMITS, located, pastLimit } from '../mistake.ts';
import { Copier } from '../plain.ts';
import type { Simulation } from '../simulation.ts';
import type { ActorKind, SpawnOptions } from './actor.ts';
import { Body } from './body.ts';

/** The actors of one kind, oldest first. The dead stay in the list until the tick is over. */
export interface Troupe {
  members: Body[];
  living: number;
}

/** The actors of one world. */
export class Cast {
  /** Oldest first. The dead stay in the list until the tick is over. */
  members: Body[] = [];
  lastId = 0;
  private readonly troupes = new Map<ActorKind, Troupe>();
  /** Whether any kind so far has an update, or leaves at the edge. */
  private anyUpdates = false;
  private anyLeaves = false;
  private anyDead = false;
  private readonly dying: Body[] = [];
  private readonly byId = new Map<number, Body>();

  constructor(private readonly sim: Simulation) {}

  of(kind: ActorKind): Troupe {
    let troupe = this.troupes.get(kind);
    if (!troupe) {
      checkNameIsFree(checkKind(kind, 'the kind of an actor', 'actor'), this.troupes.keys());
      troupe = { members: [], living: 0 };
      this.troupes.set(kind, troupe);
      this.anyUpdates ||= kind.hooks.update !== undefined;
      this.anyLeaves ||= kind.edges === 'leave';
    }
    return troupe;
  }

  /** The living actor with this id. */
  get(id: number): Body | undefined {
    return this.byId.get(id);
  }

  spawn<Data>(kind: ActorKind<Data>, options: SpawnOptions<Data>): Body<Data> {
    checkKind(kind, 'what is spawned', 'actor');
    // The dead count towards a second limit, or a loop that spawns and removes would never be stopped.
    if (this.byId.size >= LIMITS.actors || this.members.length >= 2 * LIMITS.actors) {
      throw pastLimit(LIMITS.actors, 'actors', `spawning ${label(kind)}`);
    }
    const data = Object.assign(new Copier().copy(kind.data as Data & object, `${label(kind)}: data`), options.data);
    const actor = new Body(this.sim, kind, ++this.lastId, data);
    actor.warp(options.x, options.y);
    actor.head(options.angle ?? kind.angle, options.speed ?? 0);
    actor.hp = actor.maxHp = options.hp ?? kind.hp;
    actor.scale = options.scale ?? 1;
    actor.checkFinite();
    this.add(actor);
    this.sim.announce('spawned', actor);
    if (this.sim.phase.begun) this.startScript(actor);
    return actor;
  }

  add(actor: Body): void {
    const troupe = this.of(actor.kind);
    troupe.members.push(actor);
    troupe.living++;
    this.members.push(actor);
    this.byId.set(actor.id, actor);
  }

  remove(actor: Body): void {
    actor.alive = false;
    this.anyDead = true;
    actor.met = this.sim.pairs.forget(actor.met);
    this.of(actor.kind).living--;
    this.byId.delete(actor.id);
  }

  /** Runs `onDeath`. One that kills others finishes before theirs begin, so a chain of any length needs no stack. */
  mourn(actor: Body): void {
    const { dying } = this;
    if (dying.push(actor) > 1) return;
    for (const dead of dying) dead.kind.hooks.onDeath?.(dead, this.sim);
    dying.length = 0;
  }

  startScript(actor: Body): void {
    const { script } = actor.kind.hooks;
    if (script && actor.alive) this.sim.startScript(script.name, script(actor, this.sim), actor);
  }

  notePositions(): void {
    const { members } = this;
    for (let i = 0; i < members.length; i++) {
      members[i].previousX = members[i].x;
      members[i].previousY = members[i].y;
    }
  }

  update(): void {
    const { sim } = this;
    if (!this.anyUpdates) return;
    for (const actor of this.members) {
      const { update } = actor.kind.hooks;
      if (update === undefined || !actor.alive || actor.born === sim.tick) continue;
      try {
        update(actor, sim);
        actor.checkFinite();
      } catch (error) {
        throw located(error, `in the update of ${label(actor.kind)}`);
      }
    }
  }

  move(): void {
    const { members } = this;
    for (let i = 0; i < members.length; i++) if (members[i].alive) members[i].advance();
  }

  removeLeavers(): void {
    if (!this.anyLeaves) return;
    for (const actor of this.members) {
      if (actor.kind.edges === 'leave' && actor.hasLeft()) actor.remove();
    }
  }

  /** Makes new lists, so that a loop over an old one is not disturbed. */
  dropDead(): void {
    if (!this.anyDead) return;
    this.anyDead = false;
    this.members = this.members.filter(isAlive);
    for (const troupe of this.troupes.values()) {
      if (troupe.living < troupe.members.length) troupe.members = troupe.members.filter(isAlive);
    }
  }
}

function isAlive(actor: Body): boolean {
  return actor.alive;
}
