import type { Point } from '../math/geometry.ts';
import { Hasher } from '../math/hash.ts';
import { cos, DOWN, sin } from '../math/trig.ts';
import type { Actor, ActorKind } from '../sim/actors/actor.ts';
import { Body } from '../sim/actors/body.ts';
import type { BulletKind } from '../sim/bullets/bullet.ts';
import { NEVER } from '../sim/bullets/store.ts';
import { checkKind, isKind } from '../sim/kind.ts';
import { finite, Mistake, mustBe } from '../sim/mistake.ts';
import type { Script } from '../sim/scripts.ts';
import { compile, type Program } from './compile.ts';
import { quoted } from './errors.ts';
import { read } from './read.ts';
import { onField, type Setting, Shooter, UP_TO_RIGHT } from './shooter.ts';
import { Thread } from './thread.ts';

/** How an actor runs a BulletML pattern. */
export interface BulletmlSetting {
  /** The kind that it fires. */
  bullet: BulletKind;
  /** Other kinds for `<bullet>`s with these labels. */
  kinds?: Readonly<Record<string, BulletKind>>;
  /** The value of `$rank`, from 0 to 1. The default is 0.5. */
  rank?: number;
  /** An actor, the nearest of a kind, or a fixed place; by default the game's `player`. With none alive it aims along `angle`. */
  target?: Actor | ActorKind | Point;
  /** Turns the whole pattern, so that its "down" points this way: `LEFT` in a side-scroller. The default is `DOWN`. */
  angle?: number;
  /** Whether the top actions' changes of speed and direction move the actor. By default it stays where it is. */
  moves?: boolean;
}

/** A script for `actor.run` or `yield*`. It returns when its top actions have finished; its bullets carry on. */
export interface BulletmlPattern {
  (self: Actor, setting: BulletmlSetting): Script;
  /** The labels of the file's bullets, for `kinds`. */
  readonly labels: readonly string[];
}

function targetOf(target: BulletmlSetting['target']): Setting['target'] {
  if (target === undefined || isKind(target))
    return target && checkKind(target as ActorKind, 'the target of a pattern', 'actor');
  if (target instanceof Body) return target.id;
  return { x: finite(target.x, "the x of a pattern's target"), y: finite(target.y, "the y of a pattern's target") };
}

function settle(program: Program, self: Body, options: BulletmlSetting): Setting {
  const { labels, source } = program;
  const bullet = checkKind(options?.bullet, `the "bullet" of pattern ${source.name}`, 'bullet');
  const rank = finite(options.rank ?? 0.5, `the rank of pattern ${source.name}`);
  const target = targetOf(options.target ?? self.world.game.player);
  const rotation = finite(options.angle ?? DOWN, `the angle of pattern ${source.name}`) - DOWN;
  const kinds = labels.map(() => bullet);
  for (const [label, kind] of Object.entries(options.kinds ?? {})) {
    if (!labels.includes(label)) {
      throw new Mistake(
        `${source.name} has no <bullet> labelled ${quoted(label)}; its labels are ${labels.map(quoted).join(', ') || 'none'}`,
      );
    }
    kinds[labels.indexOf(label)] = checkKind(kind, `the kind for the label ${quoted(label)}`, 'bullet');
  }
  let known: number | undefined;
  const summary = (): unknown[] => [
    program.digest,
    rank,
    rotation,
    isKind(target) ? target.name : target,
    self.id,
    [bullet, ...kinds].map(({ name }) => name),
  ];
  const digest = (): number => (known ??= hashOfText(JSON.stringify(summary())));
  return { program, rank, target, rotation, ownerId: self.id, bullet, kinds, digest };
}

function hashOfText(text: string): number {
  const hasher = new Hasher();
  return hasher.apart(() => hasher.text(text));
}

function* emit(program: Program, self: Body, options: BulletmlSetting): Script {
  const sim = self.world;
  const began = sim.tick;
  const shooter = new Shooter(settle(program, self, options));
  const threads = program.entries.map((address) => new Thread(address, [], shooter.setting.rank, sim.tick));
  while (true) {
    shooter.x = self.x;
    shooter.y = self.y;
    let next = NEVER;
    for (const thread of threads) {
      thread.applyChanges(shooter, sim.tick);
      if (thread.isDue(sim.tick)) thread.execute(sim, shooter);
      next = Math.min(next, thread.nextTick(sim.tick));
    }
    if (options.moves) {
      const { setting, direction, speed, vx, vy } = shooter;
      const heading = direction - UP_TO_RIGHT;
      ({ x: self.vx, y: self.vy } = onField(setting, cos(heading) * speed + vx, sin(heading) * speed + vy));
    }
    if (shooter.vanished || next === NEVER) break;
    yield next - sim.tick;
  }
  // Even a pattern with no wait takes a tick, so that running it in a loop cannot hang.
  if (sim.tick === began) yield;
}

/**
 * Loads a BulletML pattern from its text or its bytes, and compiles it. A fault in it is a `Mistake` that starts with
 * `name`, the line and the column.
 */
export function bulletml(file: string | Uint8Array | ArrayBuffer, name = 'BulletML'): BulletmlPattern {
  if (typeof file !== 'string' && typeof file?.byteLength !== 'number')
    throw mustBe('a BulletML file', 'text or bytes', file);
  const { source, root } = read(file, name);
  const program = compile(source, root);
  const pattern = (self: Actor, setting: BulletmlSetting): Script => emit(program, self as Body, setting);
  return Object.assign(Object.defineProperty(pattern, 'name', { value: name }), { labels: program.labels });
}
