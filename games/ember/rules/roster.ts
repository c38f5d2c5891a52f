import { Segment } from './bosses/centipede.ts';
import { Jewel } from './bosses/crown.ts';
import { Hive } from './bosses/hive.ts';
import { Hulk, Mite, Mortar, Plough, Shell, Skimmer, Splitter, Tanker } from './enemies.ts';
import type { FoeKind } from './foe.ts';

export const BOSS_PARTS: readonly FoeKind[] = [Segment, Hive, Jewel];
export const HEAVIES: readonly FoeKind[] = [Hulk, Tanker, Plough, Splitter];
export const FOES: readonly FoeKind[] = [...HEAVIES, Mite, Skimmer, Mortar, Shell, ...BOSS_PARTS];
