// Six places at night.
import { hypot } from 'tamaya';
import { palette } from 'tamaya/browser';
import { boulder } from '../../../art/ground/stone.ts';
import { shrub } from '../../../art/ground/terraces.ts';
import { armillary, beacon, crane, fountain, greatPrism, windmill } from './landmarks.ts';
import type { Theme } from './site.ts';
import { blocks, fir, grass, houses, lily, ripples, tent } from './wilds.ts';

/** Hill gardens under a windmill. */
const switchback: Theme = {
  stone: '#2F4C6A',
  stains: [palette.plum, palette.teal, palette.haze],
  cobbles: '#382A38',
  soil: '#143A42',
  lamp: palette.fire,
  creeper: ['#1C5050', '#2A6A60', '#143A3E'],
  bond: 'ashlar',
  tier: (_column, row) => [2, 0, 1][row % 3],
  floor: (ctx, site) => grass(ctx, site, ['#2A6068', '#0E2A36']),
  growth: (ctx, site) =>
    site.scatter(500, [5, 17], (place, radius) => {
      shrub(ctx, site.rng, place, radius, site.rng.pick(['#1F5C60', '#1F5C60', '#5A4076']));
    }),
  landmark: windmill,
  motes: { count: 16, tint: '#C8E89A', size: 3.4, wind: { x: 0.05, y: -0.03 } },
};

/** The roofs and squares of a town. */
const crossroads: Theme = {
  stone: '#524676',
  stains: [palette.dusk, palette.umber, '#5A4678'],
  cobbles: '#24243A',
  soil: '#1E1A34',
  lamp: '#FFC27A',
  creeper: ['#3A2C56', '#74507E', '#5E4070'],
  bond: 'diamond',
  tier: (column, row) => Number(column > 3 && column < 6 && row > 4 && row < 10) + Number(row < 7),
  floor: (ctx, site) => grass(ctx, site, ['#3A3058', '#141228']),
  growth(ctx, site) {
    site.scatter(500, [4, 7], (place, radius) => shrub(ctx, site.rng, place, radius, '#74487A'));
    houses(ctx, site, ['#7A4650', '#6A4438', '#34587A']);
  },
  landmark: fountain,
  motes: { count: 20, tint: '#C898C8', size: 2.6, wind: { x: -0.22, y: 0.14 } },
};

/** Benches of cut stone round a pit. */
const quarry: Theme = {
  stone: '#614C44',
  stains: [palette.plum, '#66503C', palette.dusk],
  cobbles: '#202136',
  soil: '#2A2024',
  lamp: '#FFC070',
  creeper: ['#66523E', '#75604C', '#2E2428'],
  bond: 'ashlar',
  tier: (column, row) => Math.min(2, Math.floor(Math.max(Math.abs(column - 5), 0.62 * Math.abs(row - 6.5)) / 2)),
  floor: (ctx, site) => ripples(ctx, site, '#54423E'),
  growth: (ctx, site) =>
    site.scatter(500, [2, 13], (place, radius) => {
      if (radius > 9) blocks(ctx, site.rng, place, radius, '#4A3C3C');
      else boulder(ctx, site.rng, place, Math.min(radius, 4.5), '#40343A');
    }),
  landmark: crane,
  motes: { count: 18, tint: '#B89C7C', size: 2.2, wind: { x: 0.4, y: 0.05 } },
};

/** Stepping stones in a lake. */
const spiral: Theme = {
  stone: '#3C6068',
  stains: [palette.haze, '#2C6454', palette.dusk],
  cobbles: '#362C38',
  soil: '#0C2848',
  lamp: '#FFD08A',
  creeper: ['#16464A', '#2A6A54', '#1C5448'],
  bond: 'round',
  tier: (column, row) => Math.max(0, 2 - Math.floor(hypot(column - 4, 0.7 * (row - 7.5)) / 2.4)),
  floor: (ctx, site) => ripples(ctx, site, '#4A8CC0'),
  growth: (ctx, site) => site.scatter(200, [3.5, 9, 1.3], (place, radius) => lily(ctx, site.rng, place, radius)),
  landmark: armillary,
  motes: { count: 16, tint: '#8FE8D4', size: 3.4, wind: { x: -0.04, y: -0.06 } },
};

/** A snowy height where light is studied. */
const prism: Theme = {
  stone: '#38487E',
  stains: ['#52649C', palette.plum, palette.haze],
  cobbles: '#2A2840',
  soil: '#40547E',
  lamp: '#A9B8FF',
  creeper: ['#5A70A4', '#6C82B2', '#50649A'],
  bond: 'diamond',
  tier: (column, row) => Number(row < 10) + Number(row < 5 && column % 9 !== 0),
  floor: (ctx, site) => ripples(ctx, site, '#8098C4'),
  growth: (ctx, site) => site.scatter(500, [7, 17], (place, radius) => fir(ctx, site.rng, place, radius)),
  landmark: greatPrism,
  motes: { count: 44, tint: '#B8C8E8', size: 2.4, wind: { x: 0.12, y: 0.3 } },
};

/** The last wall, and the camp of those who hold it. */
const gate: Theme = {
  stone: '#4E566C',
  stains: [palette.umber, '#5A3440', palette.dusk],
  cobbles: '#342422',
  soil: '#1E2428',
  lamp: '#FF9450',
  creeper: ['#2A2630', '#70463A', '#5A3834'],
  bond: 'ashlar',
  tier: (_column, row) => (row === 11 || row === 12 ? 2 : Number(row < 6 || row > 12)),
  floor: (ctx, site) => grass(ctx, site, ['#3A463C', '#121820']),
  growth: (ctx, site) =>
    site.scatter(500, [3, 17, 0.95], (place, radius) => {
      if (radius > 11) tent(ctx, site.rng, place, radius, site.rng.pick(['#6A6C7C', '#3A6478']));
      else shrub(ctx, site.rng, place, Math.min(radius, 6), '#6A4434');
    }),
  landmark: beacon,
  motes: { count: 22, tint: '#E8884A', size: 2.6, wind: { x: -0.14, y: -0.34 } },
};

/** By the name of the map. */
export const THEMES: Readonly<Record<string, Theme>> = { switchback, crossroads, quarry, spiral, prism, gate };
