import { cabinet } from 'tamaya/browser';
import { bots } from './bots.ts';
import look from './look.ts';
import rules, { Enemy } from './rules.ts';
import sound from './sound.ts';

export default cabinet({
  rules,
  look,
  sound,
  bots,
  demoFrom: 6200,
  title: { en: 'Machine Gun', ja: 'マシンガン' },
  tagline: { en: 'One turret. They come from every side.', ja: '砲台は一基。敵は四方からやってくる。' },
  howToPlay: [
    {
      en: 'The turret fires by itself. Rounds stop at the first enemy, or land at the crosshair.',
      ja: '砲台は自動で撃ち続けます。弾は最初に当たった敵で止まるか、照準の位置に着弾します。',
    },
    { en: 'Aim a little beyond an enemy to tighten the stream.', ja: '敵の少し奥を狙うと、弾がまとまって当たります。' },
    {
      en: 'If one reaches the turret, the game is over. After ten kills they come ever faster.',
      ja: '敵が砲台に触れたらゲームオーバー。10体倒すと、敵の出現がどんどん速くなります。',
    },
  ],
  panel: [{ label: { en: 'Enemies', ja: '敵の数' }, value: (w) => w.count(Enemy) }],
});
