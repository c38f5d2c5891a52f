import { cabinet } from 'tamaya/browser';
import { waves } from '../../wording.ts';
import { bots } from './bots.ts';
import look from './look.ts';
import rules, { WAVES } from './rules.ts';
import sound from './sound.ts';

const wave = waves(WAVES);

export default cabinet({
  rules,
  look,
  sound,
  bots,
  demoFrom: 4850,
  title: { en: 'Cannons', ja: 'キャノンズ' },
  tagline: { en: 'Three cannons, one shell each.', ja: '大砲は三門、弾は一発ずつ。道を守り抜け。' },
  howToPlay: [
    {
      en: 'Hold the road for ten waves. Each walker that gets through costs a life.',
      ja: '10ウェーブの間、道を守りましょう。敵に突破されるたびにライフが減ります。',
    },
    {
      en: 'Drag a cannon to move it, or press once to lift it and again to set it down.',
      ja: '大砲はドラッグで動かせます。一度押して持ち上げ、もう一度押して置くこともできます。',
    },
    {
      en: 'A cannon fires again only when its shell has hit or gone, so stand it close to the road.',
      ja: '撃った弾が消えるまで、次は撃てません。道の近くに置くほど連射できます。',
    },
  ],
  controls: {
    cursor: { label: { en: 'Cursor', ja: 'カーソル' } },
    grab: { label: { en: 'Lift / set down', ja: 'つかむ／置く' } },
  },
  panel: [wave.row, { label: { en: 'Lives', ja: 'ライフ' }, value: (w) => w.state.lives, lamps: rules.state.lives }],
  phaseName: wave.name,
});
