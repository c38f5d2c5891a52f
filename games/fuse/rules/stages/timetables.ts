// What each stage sends, second by second. The seed decides which side is which.
import { FULL_POWER, THREE_WAY_POWER } from '../cast/index.ts';
import type { Side, Wave } from './flight.ts';
import { broadsides, frigate, grapnels, wheel, wings } from './frigate.ts';
import { lancers, looms, spinners } from './heavies.ts';
import { firstFuse, teach } from './lessons.ts';
import { carriers, darts, dartsFromBehind, moteCrossing, moteFile, moteRank, moteSwoop } from './small-fry.ts';

export type Timetable = (near: Side, far: Side) => [second: number, ...waves: Wave[]][];

const cloudSea: Timetable = (near, far) => [
  [0, moteRank(), teach('fire', 6, (w) => w.state.score >= 300)],
  [4, moteFile(near, 50)],
  [8, moteFile(far, 70)],
  [12, carriers(near * 30, far * 40), teach('power', 8, (w) => w.state.power >= THREE_WAY_POWER)],
  [17, moteSwoop(near)],
  [20, darts(far, 3), teach('focus', 5, (w) => w.input.focus.held)],
  [25, firstFuse],
  [41, moteSwoop(far)],
  [44, carriers(far * 70, near * 70), teach('collect', 7, (w) => w.state.power === FULL_POWER)],
  [48, moteRank(16)],
  [52, darts(near, 3)],
  [55, moteSwoop(far), carriers(0)],
  [59, frigate(broadsides)],
  [68, moteFile(near, 150)],
  [71, looms(far * 130)],
  [75, darts(near, 3)],
  [78, looms(near * 130), carriers(0)],
  [82, moteSwoop(far)],
  [85, darts(far, 3)],
  [88, looms(far * 100)],
  [92, moteSwoop(near)],
];

const viaducts: Timetable = (near, far) => [
  [0, moteSwoop(near)],
  [2, moteSwoop(far)],
  [4, spinners(0)],
  [9, darts(near, 5), looms(far * 140)],
  [14, spinners(far * 110), carriers(near * 90)],
  [19, spinners(near * 110), moteFile(far)],
  [24, moteCrossing(near, 110), looms(0)],
  [27, moteCrossing(far, 70)],
  [31, looms(near * 130, far * 130)],
  [36, moteRank(12)],
  [39, darts(far, 5), spinners(near * 120)],
  [43, darts(near, 5), carriers(0)],
  [47, spinners(near * 130, far * 130)],
  [53, moteSwoop(far), looms(near * 140)],
  [58, frigate(wheel)],
  [68, moteCrossing(far, 60)],
  [73, looms(near * 120), darts(far, 5)],
  [78, spinners(far * 100), carriers(near * 60)],
  [82, moteRank()],
  [85, spinners(near * 130, far * 130)],
  [91, darts(near, 5)],
];

const storm: Timetable = (near, far) => [
  [0, moteRank(10)],
  [4, lancers(0)],
  [7, darts(near, 5), looms(far * 130)],
  [11, lancers(near * 130, far * 130)],
  [15, moteCrossing(far, 130), carriers(near * 70), spinners(0)],
  [19, spinners(near * 100), lancers(far * 120)],
  [24, darts(far, 5), looms(near * 140)],
  [27, darts(near, 5)],
  [31, looms(0), lancers(far * 150)],
  [36, moteSwoop(near), moteSwoop(far), spinners(0)],
  [41, spinners(far * 130, near * 130)],
  [46, carriers(0), moteCrossing(near, 80), looms(far * 100)],
  [50, lancers(near * 150, near * 50, far * 50, far * 150)],
  [58, frigate(wings)],
  [68, moteFile(near, 160), moteFile(far, 160)],
  [73, looms(far * 120, near * 120)],
  [77, lancers(0), carriers(far * 50)],
  [81, darts(near, 5), spinners(far * 110)],
  [86, darts(far, 5), spinners(near * 110)],
  [90, moteRank(8)],
];

const orbit: Timetable = (near, far) => [
  [0, moteSwoop(near), moteSwoop(far)],
  [3, dartsFromBehind(near), spinners(0)],
  [8, dartsFromBehind(far), carriers(0)],
  [12, looms(near * 120), spinners(far * 120)],
  [18, moteCrossing(near, 150), moteCrossing(far, 90), looms(0)],
  [22, lancers(far * 140), spinners(near * 80)],
  [27, dartsFromBehind(far), darts(near, 5), spinners(far * 90)],
  [32, looms(far * 130), lancers(near * 130)],
  [37, moteRank(), carriers(near * 80)],
  [40, spinners(near * 150, far * 150), looms(0)],
  [47, dartsFromBehind(near), dartsFromBehind(far)],
  [51, moteRank(10), spinners(near * 110, far * 110)],
  [58, frigate(grapnels)],
  [68, dartsFromBehind(near)],
  [72, lancers(near * 150, far * 150), looms(0)],
  [78, carriers(far * 60, near * 60), moteCrossing(far, 70)],
  [82, looms(near * 140), spinners(far * 100)],
  [88, darts(near, 5), darts(far, 5)],
  [91, moteRank(8)],
];

export const TIMETABLES = [cloudSea, viaducts, storm, orbit];
