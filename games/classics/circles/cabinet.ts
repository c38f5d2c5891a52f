import { cabinet } from 'tamaya/browser';
import { LIVES, waves } from '../../wording.ts';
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
  demoFrom: 2850,
  title: { en: 'Circles', ja: 'サークルズ' },
  tagline: { en: 'Ten waves, each faster than the last.', ja: '速くなり続ける10ウェーブを撃ち落とせ。' },
  howToPlay: [
    { en: 'Survive ten waves of falling machines.', ja: '降ってくる敵の10ウェーブを生き延びましょう。' },
    {
      en: 'Each takes three hits, and is worth more in later waves.',
      ja: '敵は3発で倒せます。後のウェーブほど高得点です。',
    },
    {
      en: 'They aim at you, so keep moving. Only the dot at your centre can be hit.',
      ja: '敵は自機を狙って撃つので、止まらないこと。当たり判定は中心の点だけです。',
    },
  ],
  panel: [wave.row, { label: LIVES, value: (w) => w.state.lives, lamps: rules.state.lives }],
  phaseName: wave.name,
});
