import type { Cue, Game, Kind } from '../../index.ts';
import { BOSS_REACH } from '../art/roles.ts';
import type { SoundRule } from './soundtrack.ts';
import { stockEffects as stock } from './stock-effects.ts';

const NAMED = new Map<string, SoundRule['play']>([
  ['bounced', stock.ricochet],
  ['landed', stock.thud],
  ['cancelled', stock.sparkle],
  ['won', stock.won],
  ['lost', [stock.crash, stock.lost]],
  ['warning', stock.warning],
  ['crash', stock.crash],
  ['power-up', stock.powerUp],
]);

/** The stock effect for a cue in a game with this kind of player. */
export function stockEffectFor({ name, kind, other, value }: Cue, player: Game['player']): SoundRule['play'] {
  const isPlayer = (who: Kind | undefined): boolean => who !== undefined && who === player;
  const isItem = kind?.type === 'bullet' && kind.item;
  switch (name) {
    case 'fired':
      if (isItem) return [];
      // With no player on the field, whatever shoots is taken for the player's tower.
      return (player ? other === player : other !== undefined) ? stock.shot : stock.enemyShot;
    case 'hit':
      if (isItem) return stock.pickup;
      return isPlayer(other) ? stock.crash : stock.hit;
    case 'grazed':
      return isPlayer(other) ? stock.graze : [];
    case 'hurt':
      return isPlayer(kind) ? stock.crash : stock.hit;
    case 'died':
      if (isPlayer(kind)) return stock.crash;
      return kind && kind.shape.reach >= BOSS_REACH ? [stock.rupture, stock.finalBang] : [stock.explosion, stock.kill];
    case 'phase':
      return value > 0 ? stock.phase : [];
    default:
      return NAMED.get(name) ?? [];
  }
}
