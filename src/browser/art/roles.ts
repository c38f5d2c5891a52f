import type { ActorKind, BulletKind, Game, Kind } from '../../index.ts';
import type { BulletStyle } from '../stage/look.ts';

/** An actor that reaches this far from its centre is a boss, and ruptures before it bursts. */
export const BOSS_REACH = 40;

/** Every kind that a game's definition mentions. A script may bring in others. */
export function kindsOf({ player, touches, landings }: Game): Kind[] {
  const kinds = new Set<Kind>(player ? [player] : []);
  for (const { actors, others } of touches) for (const kind of [...actors, ...others]) kinds.add(kind);
  for (const landing of landings) for (const kind of landing.kinds) kinds.add(kind);
  for (const kind of kinds) {
    if (kind.type === 'bullet') for (const step of kind.program) if ('kind' in step) kinds.add(step.kind);
  }
  return [...kinds];
}

function targetsOf({ touches }: Game, kind: Kind): ActorKind[] {
  return touches.filter(({ others }) => others.includes(kind)).flatMap(({ actors }) => actors);
}

/** A bullet that touches others but never the player is the player's. Any other is taken for a danger. */
export function roleOf(game: Game, kind: BulletKind): BulletStyle['role'] {
  if (kind.item) return 'item';
  const targets = targetsOf(game, kind);
  return targets.length > 0 && !targets.some((target) => target === game.player) ? 'shot' : 'hazard';
}

/** The player is on its own side, and so is whatever neither touches it nor can be shot. */
export function isFriendly(game: Game, kind: ActorKind): boolean {
  if (kind === game.player) return true;
  return !game.touches.some(({ actors, others }) => actors.includes(kind) || others.includes(kind));
}
