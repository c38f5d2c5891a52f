import { cabinet, type Words } from 'tamaya/browser';
import { GRAZE } from '../wording.ts';
import look from './look.ts';
import rules, { LEVELS, STARS } from './rules.ts';

function milliseconds(time: number): Words {
  return `${time.toFixed(2)} ms`;
}

export default cabinet({
  rules,
  look,
  sound: { effects: [{ cue: ['fired', 'hit'], play: [] }] },
  scored: false,
  demoFrom: 360,
  title: { en: 'Stress Test', ja: '負荷テスト' },
  tagline: { en: 'Up to 200,000 bullets at once.', ja: '最大20万発の弾幕。どこまで動く？' },
  howToPlay: [
    {
      en: 'Turn up the bullets and watch the times. One frame at 60 Hz is 16.7 ms.',
      ja: '弾数を増やして、処理時間を見てみましょう。60 Hz の1フレームは 16.7 ms です。',
    },
    {
      en: 'Every bullet is tested against your ship, but you cannot lose.',
      ja: 'すべての弾に当たり判定がありますが、ゲームオーバーにはなりません。',
    },
    {
      en: 'The draw time leaves out what the graphics card does afterwards.',
      ja: '描画時間には、GPU 側の処理は含まれません。',
    },
  ],
  controls: {
    fewer: { label: { en: 'Fewer', ja: '減らす' }, role: 'special' },
    more: { label: { en: 'More', ja: '増やす' }, role: 'button4' },
  },
  panel: [
    { label: { en: 'Bullets', ja: '弾数' }, value: (w) => w.count(STARS) },
    { label: { en: 'Tick', ja: '計算' }, value: (_w, { tickMs }) => milliseconds(tickMs) },
    { label: { en: 'Draw', ja: '描画' }, value: (_w, { drawMs }) => milliseconds(drawMs) },
    { label: GRAZE, value: (w) => w.state.graze },
  ],
  dials: [
    {
      label: { en: 'Target', ja: '目標の弾数' },
      stops: LEVELS.map((count) => count.toLocaleString('en')),
      position: (w) => w.state.level,
      turn: (level) => ({ set: [{ level }] }),
    },
  ],
});
