import type { Words } from 'tamaya/browser';
import type { Lesson } from './lessons.ts';
import type { Upgrade } from './rules/upgrades.ts';

interface Card {
  readonly label: Words;
  /** What it does, given the change in its figure, such as "15 → 18". */
  text(change: string): Words;
}

export const CARDS: Readonly<Record<Upgrade, Card>> = {
  feed: {
    label: { en: 'Drum feed', ja: 'ドラム弾倉' },
    text: (change) => ({ en: `Rounds a second: ${change}`, ja: `毎秒の弾数 ${change}` }),
  },
  choke: {
    label: { en: 'Choke', ja: 'チョーク' },
    text: (change) => ({ en: `Embers arm sooner. Spread:\u00A0${change}°`, ja: `火種が早く着火。ばらつき ${change}°` }),
  },
  slug: {
    label: { en: 'Heavy slugs', ja: '重量弾' },
    text: (change) => ({ en: `Direct damage: ${change}`, ja: `直撃ダメージ ${change}` }),
  },
  pierce: {
    label: { en: 'Lance rounds', ja: '貫通弾' },
    text: (change) => ({ en: `Enemies pierced: ${change}`, ja: `貫通する敵の数 ${change}` }),
  },
  heat: {
    label: { en: 'Firebox', ja: '火室' },
    text: (change) => ({ en: `Ember damage: ${change}`, ja: `火種のダメージ ${change}` }),
  },
  bank: {
    label: { en: 'Slow coals', ja: '埋み火' },
    text: (change) => ({ en: `Embers last: ${change}\u00A0s`, ja: `火種の持続 ${change}秒` }),
  },
  tar: {
    label: { en: 'Tar', ja: 'タール' },
    text: (change) => ({ en: `Embers slow enemies: ${change}%`, ja: `火種で敵を減速 ${change}%` }),
  },
  burst: {
    label: { en: 'Black powder', ja: '黒色火薬' },
    text: (change) => ({ en: `Reach of all blasts: ${change}%`, ja: `爆発の範囲 ${change}%` }),
  },
  dynamo: {
    label: { en: 'Dynamo', ja: 'ダイナモ' },
    text: (change) => ({
      en: `Stronger detonation. Recharge:\u00A0${change}\u00A0s`,
      ja: `起爆が強力に。充填 ${change}秒`,
    }),
  },
};

export const LESSONS: Readonly<Record<Lesson, Words>> = {
  aim: { en: 'The gun fires by itself. Aim at the Hulk.', ja: '射撃は自動です。敵をねらいましょう。' },
  mine: {
    en: 'Misses become embers, three times as strong. Fire at the mark.',
    ja: '外れた弾は威力3倍の火種に。印の場所を撃ちましょう。',
  },
  gather: { en: 'Three at once! Heap embers in their way.', ja: '今度は3体！進路に火種をためましょう。' },
  detonate: { en: 'Now detonate!', ja: '今です、起爆！' },
  rings: { en: 'Kills inside the rings pay ×2 and ×4.', ja: '輪の内側で倒すと、得点が2倍・4倍に。' },
  mite: { en: 'Mites are quick, and each uses up an ember.', ja: 'マイトは素早く、1体ごとに火種を使わされます。' },
  tanker: {
    en: 'Burst a Tanker while others are in its circle.',
    ja: 'タンカーは、円の中に敵がいるときに倒しましょう。',
  },
  plough: { en: 'Ploughs shrug off rounds. Use embers.', ja: 'プラウに直撃はほぼ効きません。火種を使いましょう。' },
  skimmer: { en: 'Skimmers fly over embers. Shoot them.', ja: 'スキマーは火種の上を飛びます。撃ち落としましょう。' },
  splitter: {
    en: 'Splitters hold four Mites. Kill them far away.',
    ja: 'スプリッターの中にはマイトが4体。遠くで倒しましょう。',
  },
  mortar: {
    en: 'Mortars halt and lob shells. Shoot those down.',
    ja: '迫撃砲は止まって砲撃します。砲弾は撃ち落とせます。',
  },
};

export const BOSS_NAMES: Readonly<Record<string, Words>> = {
  segment: { en: 'Centipede', ja: '大百足' },
  hive: { en: 'Hive', ja: '蜂の巣' },
  jewel: { en: 'Crown', ja: '王冠' },
};

export const WAVE_NAMES: readonly Words[] = [
  { en: 'Sundown', ja: '日没' },
  { en: 'Small fry', ja: '小物の群れ' },
  { en: 'Fuel convoy', ja: '燃料輸送隊' },
  { en: 'Iron blades', ja: '鉄の刃' },
  { en: 'A hundred legs', ja: '百の足音' },
  { en: 'Wings', ja: '羽音' },
  { en: 'Encircled', ja: '包囲' },
  { en: 'Midnight brood', ja: '真夜中の孵化' },
  { en: 'The feint', ja: '陽動' },
  { en: 'The queen’s house', ja: '女王の城' },
  { en: 'Siege guns', ja: '攻城砲' },
  { en: 'The vice', ja: '挟み撃ち' },
  { en: 'The swarm', ja: '大群' },
  { en: 'The darkest hour', ja: '夜明け前' },
  { en: 'Coronation', ja: '戴冠式' },
];

export const HOW_TO_PLAY: readonly Words[] = [
  {
    en: 'The gun fires by itself. Rounds that hit nothing land at the crosshair and become embers: mines that arm in a moment and do three times the damage.',
    ja: '射撃は自動です。外れた弾は照準の位置に落ちて「火種」になり、少しあとから威力3倍の地雷として働きます。',
  },
  {
    en: 'Detonate to blow every glowing ember at once. Dying enemies burst, and set each other off.',
    ja: '起爆すると、光っている火種がいっせいに爆発します。倒した敵も爆発し、まわりを巻き込みます。',
  },
  {
    en: 'Kills pay ×2 and ×4 inside the rings, and up to ×10 more in a quick chain.',
    ja: '輪の内側で倒すと得点が2倍・4倍。続けて倒すと、連鎖でさらに最大10倍になります。',
  },
  {
    en: 'Each enemy that reaches you costs a shield; with none left, the game is over. Hold out for fifteen waves.',
    ja: '敵に触れられるとシールドを1つ失い、残っていなければゲームオーバー。15ウェーブを守り抜きましょう。',
  },
];
