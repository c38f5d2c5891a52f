import type { Point } from '../math/geometry.ts';
import { Rng } from '../math/random.ts';
import type { Actor, ActorKind, SpawnOptions } from './actors/actor.ts';
import { Body } from './actors/body.ts';
import { Cast } from './actors/cast.ts';
import type { BulletKind, Volley } from './bullets/bullet.ts';
import { Bullets } from './bullets/bullets.ts';
import { Cursor } from './bullets/cursor.ts';
import { expire } from './bullets/expiry.ts';
import { fireVolley } from './bullets/fire.ts';
import { think } from './bullets/minds.ts';
import { steer } from './bullets/steer.ts';
import { Contacts } from './contacts/contacts.ts';
import { Pairs } from './contacts/pairs.ts';
import { TargetIndex } from './contacts/targets.ts';
import type { Cue } from './cues.ts';
import type { Game } from './game.ts';
import { type InputState, type InputValues, readInput } from './input.ts';
import { type Instance, type Kind, type Kinds, label } from './kind.ts';
import { Mistake, mustBe } from './mistake.ts';
import { PhaseRunner } from './phases.ts';
import { all, cancel, countOf, each, nearest, type Thing, within } from './queries.ts';
import { type Script, Scripts, type Task } from './scripts.ts';
import type { CancelOptions, Outcome, World } from './world.ts';

/** The engine's side of a `World`. Tick T takes everything from time T − 1 to time T. */
export class Simulation implements World {
  tick = 0;
  /** The time at which bullets are seen. It has a fraction while contacts are resolved. */
  clock = 0;
  /** The last tick whose motion has happened. */
  movedThrough = 0;
  /** Counts the work of interpreted patterns in this tick, so that one with an endless loop is stopped. */
  commandsRun = 0;
  outcome: Outcome | undefined = undefined;
  state: object = {};
  inputValues: InputValues;
  /** Where cues go, if anyone is listening. */
  cues: Cue[] | undefined = undefined;
  readonly width: number;
  readonly height: number;
  readonly rng: Rng;
  readonly playerKinds: readonly ActorKind[];
  readonly phase: PhaseRunner = new PhaseRunner(this);
  readonly scripts = new Scripts();
  readonly actors: Cast = new Cast(this);
  readonly bullets: Bullets = new Bullets(this);
  readonly pairs = new Pairs();
  readonly targets: TargetIndex = new TargetIndex(this);
  readonly contacts: Contacts;

  constructor(
    readonly game: Game,
    readonly seed: number,
    readonly difficulty: string,
    readonly level: string,
  ) {
    [this.width, this.height] = game.field;
    this.playerKinds = game.player ? [game.player] : [];
    this.rng = new Rng(seed);
    this.inputValues = readInput(game.input, game.field, {});
    this.contacts = new Contacts(this);
  }

  get input(): InputState {
    return this.inputValues as InputState;
  }

  get player(): Actor | undefined {
    return this.game.player && this.find(this.game.player);
  }

  get cleared(): boolean {
    return this.game.phases[this.phase.index] === this.game.endless;
  }

  /** One tick, in the order that the architecture page promises. */
  advance(input: InputValues): void {
    const { actors } = this;
    const { stores } = this.bullets;
    this.tick++;
    this.commandsRun = 0;
    this.inputValues = input;
    actors.notePositions();

    this.phase.begin();
    this.game.hooks.update?.(this);
    this.phase.update();
    actors.update();

    this.scripts.resume(this.tick);
    for (let i = 0; i < stores.length; i++) if (stores[i].thinksNext <= this.tick) think(this, stores[i]);

    actors.move();
    this.movedThrough = this.tick;
    for (let i = 0; i < stores.length; i++) if (stores[i].count > 0 && stores[i].steered) steer(this, stores[i]);

    this.contacts.run();
    this.clock = this.tick;

    expire(this);
    actors.removeLeavers();

    this.scripts.closeFinished();
    this.phase.check();
    this.tidy();
  }

  tidy(): void {
    this.actors.dropDead();
    this.bullets.dropDead();
  }

  spawn<Data>(kind: ActorKind<Data>, options: SpawnOptions<Data>): Actor<Data> {
    return this.actors.spawn(kind, options);
  }

  fire<Data>(kind: BulletKind<Data>, volley: Volley<Data>): void {
    fireVolley(this, kind, volley);
  }

  run<Args extends unknown[]>(script: (world: this, ...args: Args) => Script, ...args: Args): Task {
    return this.startScript(script.name, script(this, ...args));
  }

  startScript(name: string, script: Script, owner?: Body): Task {
    if (this.phase.begun) return this.scripts.start(name || 'unnamed', script, owner);
    throw new Mistake(
      `script "${name}" was started between phases; start it from a phase, or make it an actor's script`,
    );
  }

  one<Data>(kind: ActorKind<Data>): Actor<Data> {
    const actor = this.find(kind);
    if (actor === undefined) throw new Mistake(`there is no ${label(kind)}; use find() if it may be absent`);
    return actor;
  }

  find<Data>(kind: ActorKind<Data>): Actor<Data> | undefined {
    for (const actor of this.actors.of(kind).members) if (actor.alive) return actor as Body<Data>;
    return undefined;
  }

  count(kinds: Kinds): number {
    return countOf(this, kinds);
  }

  all<K extends Kind>(kinds: Kinds<K>): Instance<K>[] {
    return all(this, kinds) as unknown as Instance<K>[];
  }

  each<K extends Kind>(kinds: Kinds<K>, visit: (thing: Instance<K>) => void): void {
    each(this, kinds, visit as unknown as (thing: Thing) => void);
  }

  nearest<K extends Kind>(kinds: Kinds<K>, to: Point, range = Infinity): Instance<K> | undefined {
    return nearest(this, kinds, to, range) as Instance<K> | undefined;
  }

  within<K extends Kind>(kinds: Kinds<K>, centre: Point, radius: number): Instance<K>[] {
    return within(this, kinds, centre, radius) as unknown as Instance<K>[];
  }

  contains({ x, y }: Point): boolean {
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  cancel(kinds: Kinds<BulletKind>, options: CancelOptions = {}): number {
    return cancel(this, kinds, options);
  }

  cue(name: string, at?: Point, value = 0): void {
    this.announce(name, at ?? { x: this.width / 2, y: this.height / 2 }, value);
  }

  announce(name: Cue['name'], at: Point, value = 0, other?: Body): void {
    if (this.cues === undefined) return;
    const thing = at instanceof Body || at instanceof Cursor ? at : undefined;
    const actorId = (at instanceof Body ? at : other)?.id ?? 0;
    this.cues.push({
      name,
      x: at.x,
      y: at.y,
      angle: thing?.angle ?? 0,
      kind: thing?.kind,
      other: other?.kind,
      actorId,
      value,
    });
  }

  end(outcome: Outcome): void {
    if (outcome !== 'won' && outcome !== 'lost') throw mustBe('the outcome', '"won" or "lost"', outcome);
    if (this.outcome !== undefined) return;
    this.outcome = this.cleared ? 'won' : outcome;
    this.cue(outcome);
  }
}
