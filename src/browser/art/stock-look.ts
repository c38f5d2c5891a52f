import type { ActorKind, BulletKind, Cue, Game, Kind, Point, Shape } from '../../index.ts';
import type { Fx } from '../stage/fx.ts';
import type { BulletStyle, DrawActor, DrawScene, Effect } from '../stage/look.ts';
import type { Sprite, Sprites } from '../stage/sprite.ts';
import { bulletArt } from './bullets.ts';
import { effects } from './effects.ts';
import { beamHalo } from './lasers.ts';
import { citadel, drone, fighter, hull, type Machine } from './machines.ts';
import { marks } from './marks.ts';
import { palette } from './palette.ts';
import { BOSS_REACH, isFriendly, kindsOf, roleOf } from './roles.ts';
import { nightSky } from './sky.ts';
import { specks } from './specks.ts';

const DANGERS = [palette.orb, palette.ring, palette.needle];

function hazardArt({ radius, halfWidth, halfHeight, halfLength }: Shape, variant: number): Sprite {
  const colour = DANGERS[variant % DANGERS.length];
  if (halfWidth > 0) return bulletArt.block(2 * halfWidth, 2 * halfHeight, colour);
  if (halfLength > 0) return bulletArt.capsule(radius, 2 * (halfLength + radius), colour);
  if (radius < 2.5) return bulletArt.needle(Math.max(radius, 1.5));
  return radius < 8 ? bulletArt.orb(radius, colour) : bulletArt.ring(radius, colour);
}

/** A look for any game, worked out from its shapes and contacts. Only what is asked for is made. */
export class StockLook {
  readonly kinds: readonly Kind[];
  /** All that has been made so far. */
  readonly sprites: Sprites[] = [specks, beamHalo];
  private readonly machines = new Map<Kind, Machine>();
  private hazards = 0;

  readonly pointer: DrawScene = (pen) => marks.crosshair(pen);

  private readonly effects = new Map<string, Effect>([
    ['hit', (fx, cue) => this.hit(fx, cue)],
    ['died', (fx, cue) => this.die(fx, cue)],
    ['lit', (fx) => effects.glint(fx, 18, palette.ivory)],
    ['grazed', (fx) => effects.sparks(fx, 3, 3, palette.ivory)],
    ['bounced', (fx, { angle }) => effects.sparks(fx, 2, 2, palette.ivory, angle)],
    ['landed', (fx, { angle }) => effects.impact(fx, angle + 180)],
    ['cancelled', (fx) => effects.glint(fx, 9, palette.fire)],
    ['lost', (fx, _cue, world) => this.lose(fx, this.game.player && world.find(this.game.player))],
  ]);

  constructor(private readonly game: Game) {
    this.kinds = kindsOf(game);
  }

  roleOf(kind: BulletKind): BulletStyle['role'] {
    return roleOf(this.game, kind);
  }

  effect(cue: string): Effect | undefined {
    return this.effects.get(cue);
  }

  scenery(): DrawScene {
    const { sprites, draw } = nightSky();
    this.sprites.push(sprites);
    return draw;
  }

  bullet(kind: BulletKind): Sprite {
    const sprite = this.bulletSprite(kind);
    this.sprites.push(sprite);
    return sprite;
  }

  laser(kind: BulletKind): string {
    return this.roleOf(kind) === 'hazard' ? DANGERS[(2 + this.hazards++) % DANGERS.length] : palette.cyan;
  }

  actor(kind: ActorKind): DrawActor {
    const machine = this.machineFor(kind);
    this.machines.set(kind, machine);
    this.sprites.push(machine.parts);
    const { reach, radius } = kind.shape;
    const showsHitPoint = kind === this.game.player && reach === radius && radius <= 8;
    return (pen, { angle, hp, maxHp }, { outcome }) => {
      if (kind === this.game.player && outcome === 'lost') return;
      machine.draw(pen, angle);
      if (showsHitPoint) marks.hitPoint(pen, Math.max(radius, 2));
      marks.health(pen, hp / maxHp, Math.max(16, 1.4 * reach), { y: -Math.max(reach, 14) - 6 });
    };
  }

  private bulletSprite(kind: BulletKind): Sprite {
    const role = this.roleOf(kind);
    if (role === 'hazard') return hazardArt(kind.shape, this.hazards++);
    if (role === 'item') return /power|life/i.test(kind.name) ? bulletArt.chevron() : bulletArt.diamond();
    const { radius, halfHeight, reach } = kind.shape;
    return bulletArt.bolt(Math.max(2, radius + halfHeight), Math.max(12, 3 * reach, 1.2 * kind.speed));
  }

  private machineFor(kind: ActorKind): Machine {
    const { shape } = kind;
    const side = isFriendly(this.game, kind) ? 'friend' : 'foe';
    if (shape.reach > shape.radius) return hull(shape, side);
    if (kind === this.game.player) return fighter(shape.radius);
    return shape.radius >= BOSS_REACH ? citadel(shape.radius, side) : drone(shape.radius, side, this.machines.size);
  }

  private hit(fx: Fx, { kind, other, angle }: Cue): void {
    const role = kind?.type === 'bullet' ? this.roleOf(kind) : 'shot';
    if (role === 'item') {
      effects.glint(fx, 14, palette.gold);
      return;
    }
    effects.impact(fx, angle);
    if (other !== this.game.player) return;
    effects.ring(fx, 36, palette.ring);
    fx.shake(3);
  }

  private die(fx: Fx, { kind, angle }: Cue): void {
    const size = Math.max(10, kind?.shape.reach ?? 0);
    const machine = kind && this.machines.get(kind);
    if (machine && size >= BOSS_REACH) {
      effects.rupture(fx, { size, plates: machine.plates, draw: (pen) => machine.draw(pen, angle) });
      return;
    }
    effects.explosion(fx, { size, plates: machine?.plates });
    fx.shake(size / 12);
  }

  private lose(fx: Fx, player: Point | undefined): void {
    if (player) effects.explosion(fx.to(player), { size: 26 });
    fx.shake(6);
    fx.freeze();
  }
}
