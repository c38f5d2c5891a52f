import { cabinet, type Words } from 'tamaya/browser';
import { GRAZE, LIVES } from '../../wording.ts';
import { bots } from './bots.ts';
import look from './look.ts';
import rules, { Boss, FULL_POWER } from './rules.ts';
import sound from './sound.ts';

const PHASES: Record<string, Words> = {
  stage: { en: 'The approach', ja: '道中' },
  fans: { en: 'Needle fans', ja: '第一形態・針の扇' },
  sweep: { en: 'Sweeping orbs', ja: '第二形態・乱れ玉' },
  triangle: { en: 'Ring storm', ja: '最終形態・輪の嵐' },
  finale: { en: 'Boss destroyed', ja: 'ボス撃破' },
};

export default cabinet({
  rules,
  look,
  sound,
  bots,
  demoFrom: 2130,
  title: { en: 'Boss Fight', ja: 'ボスファイト' },
  tagline: { en: 'Power up, graze, and bring it down.', ja: '強化して、かすって、巨大ボスを落とせ。' },
  howToPlay: [
    {
      en: 'Catch green chevrons for power: three shots at 5, homing shots at 10. Gold diamonds are points.',
      ja: '緑のアイテムでパワーアップ。5で3方向弾、10で誘導弾が付きます。金のアイテムは得点です。',
    },
    {
      en: 'Only the dot at your centre can be hit. Let bullets brush past it to graze them for points.',
      ja: '当たり判定は中心の点だけ。弾をぎりぎりでかわすと、グレイズで得点が入ります。',
    },
    { en: 'The boss changes its attack twice as it breaks.', ja: 'ボスはダメージを受けると、2回攻撃を変えてきます。' },
  ],
  panel: [
    { label: GRAZE, value: (w) => w.state.graze },
    { label: { en: 'Power', ja: 'パワー' }, value: (w) => w.state.power, lamps: FULL_POWER },
    { label: LIVES, value: (w) => w.state.lives, lamps: rules.state.lives },
  ],
  gauge(w) {
    const boss = w.find(Boss);
    return boss && { label: { en: 'Boss', ja: 'ボス' }, value: boss.hp, max: boss.maxHp, marks: [166, 333] };
  },
  phaseName: (name) => PHASES[name],
  banners: { warning: { text: { en: 'Warning', ja: 'ボス接近' }, alarm: true } },
});
