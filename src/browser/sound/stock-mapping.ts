import type { Cue, Game, Kind } from '../../index.ts';
import type { SoundRule } from './soundtrack.ts';
import { stockEffects as stock } from './stock-effects.ts';

/** An actor that reaches this far from its centre is a boss, and ruptures before it bursts. */
const BOSS_REACH = 40;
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

/** Chooses stock effects for one game's cues. */
export class StockMapping {
  /** The engine does not know an item from a hazard, but hazards are what enemies fire and what comes in volleys. */
  private readonly hazards = new Set<Kind | undefined>();

  constructor(private readonly player: Game['player']) {}

  /** It must see every cue, also those that a soundtrack covers, to learn which bullets are hazards. */
  effectFor({ name, kind, other, value }: Cue): SoundRule['play'] {
    const { player } = this;
    const isPlayer = (who: Kind | undefined): boolean => who !== undefined && who === player;
    switch (name) {
      case 'fired':
        if (other === undefined && value <= 1) return [];
        // With no player on the field, whatever shoots is taken for the player's tower.
        if (player ? other === player : other !== undefined) return stock.shot;
        this.hazards.add(kind);
        return stock.enemyShot;
      case 'hit':
        if (!isPlayer(other)) return stock.hit;
        return this.hazards.has(kind) ? stock.crash : stock.pickup;
      case 'grazed':
        return isPlayer(other) ? stock.graze : [];
      case 'hurt':
        return isPlayer(kind) ? stock.crash : stock.hit;
      case 'died':
        if (isPlayer(kind)) return stock.crash;
        return kind && kind.shape.reach >= BOSS_REACH
          ? [stock.rupture, stock.finalBang]
          : [stock.explosion, stock.kill];
      case 'phase':
        return value > 0 ? stock.phase : [];
      default:
        return NAMED.get(name) ?? [];
    }
  }
}
