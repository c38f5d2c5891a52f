import { look, palette } from 'tamaya/browser';
import { ROAD, ROAD_WIDTH } from './road.ts';
import rules from './rules.ts';

export default look(rules, (show) => {
  show.scenery((pen, { width, height }) => {
    pen.box(2 * width, 2 * height, { x: width / 2, y: height / 2, tint: palette.dusk });
    for (const [i, to] of ROAD.slice(1).entries()) pen.line(ROAD[i], to, { stroke: ROAD_WIDTH, tint: palette.night });
  });
});
