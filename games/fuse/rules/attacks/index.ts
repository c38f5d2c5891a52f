import { breakwater } from './breakwater.ts';
import { chrysanthemum } from './chrysanthemum.ts';
import { cometTail } from './comet-tail.ts';
import { droppedStitch } from './dropped-stitch.ts';
import { escapement } from './escapement.ts';
import { eventHorizon } from './event-horizon.ts';
import { longChain } from './long-chain.ts';
import { maelstrom } from './maelstrom.ts';
import { meteorRain } from './meteor-rain.ts';
import { nightWatch } from './night-watch.ts';
import { ringedPlanets } from './ringed-planets.ts';
import { risingTide } from './rising-tide.ts';
import { threeBells } from './three-bells.ts';
import { twoShuttles } from './two-shuttles.ts';
import { warpAndWeft } from './warp-and-weft.ts';

/** In the order of play. */
export const ATTACKS = [
  escapement,
  threeBells,
  longChain,
  warpAndWeft,
  twoShuttles,
  droppedStitch,
  nightWatch,
  breakwater,
  risingTide,
  maelstrom,
  ringedPlanets,
  meteorRain,
  cometTail,
  eventHorizon,
  chrysanthemum,
];
