import type { ActorKind, BulletKind, Game, Kind } from '../../index.ts';
import type { BulletStyle } from '../stage/look.ts';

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

/** Rules do not say what a contact means, so an item can only be known by its name. */
const ITEM_NAMES = /^(point|power|life)s?$|(item|pick-?up|power-?up|coin|gem|bonus|medal|loot)s?$/i;

/** A bullet that touches others but never the player is the player's. Any other is taken for a danger. */
export function roleOf(game: Game, kind: BulletKind): BulletStyle['role'] {
  const targets = targetsOf(game, kind);
  if (targets.length > 0 && !targets.some((target) => target === game.player)) return 'shot';
  return ITEM_NAMES.test(kind.name) ? 'item' : 'hazard';
}

/** The player is on its own side, and so is whatever neither touches it nor can be shot. */
export function isFriendly(game: Game, kind: ActorKind): boolean {
  if (kind === game.player) return true;
  return !game.touches.some(({ actors, others }) => actors.includes(kind) || others.includes(kind));
}
