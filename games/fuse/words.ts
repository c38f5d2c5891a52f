// All that Fuse says, in English and Japanese.
import type { Both } from 'tamaya/browser';
import type { Lesson } from './rules/index.ts';

export const TITLE: Both = { en: 'Fuse', ja: '導火線' };
export const TAGLINE: Both = { en: 'Every pattern is a fuse. Light it.', ja: '弾幕は、すべて導火線。火をつけろ。' };

export const HOW_TO_PLAY: readonly Both[] = [
  {
    en: 'Only the dot at your centre can be hit. Focus to move slowly, and let bullets graze you to earn sparks.',
    ja: '当たり判定は中心の点だけ。低速移動で弾をかすめると、火種がたまります。',
  },
  {
    en: 'A spark lights the bullets near you, and fire jumps from each to the next, back to whoever fired them.',
    ja: '火種を使うと周りの弾に火がつき、弾から弾へ燃え移って、撃った敵まで焼きます。',
  },
  {
    en: 'Wait until the pattern joins up: every 25 bullets burned raise your multiplier, up to ×8.',
    ja: '弾幕がつながるまで待つのがコツ。25発燃やすごとに得点倍率が上がります（最大8倍）。',
  },
  {
    en: 'Hit? Spark at once and you live, but it takes every spark you hold.',
    ja: '被弾した瞬間に着火すれば助かります。ただし、火種はすべて失います。',
  },
  {
    en: 'Green chevrons are power and gold diamonds are points. Fly near the top to collect them all. Points lose their worth while you shoot nothing down.',
    ja: '緑のアイテムはパワー、金は得点。画面の上部まで行くと、まとめて回収できます。敵を倒さずにいると、得点の価値は下がります。',
  },
];

/** Stages, bosses and attacks, by their names in the rules. */
export const NAMES: Readonly<Record<string, Both>> = {
  'cloud-sea': { en: 'The Sea of Clouds', ja: '月下の雲海' },
  viaducts: { en: 'The Valley of Viaducts', ja: '夜汽車の谷' },
  storm: { en: 'The Black Tide', ja: '嵐の海' },
  orbit: { en: 'The Stopped Sky', ja: '止まった星空' },

  pendulum: { en: 'Pendulum', ja: '大振り子' },
  escapement: { en: 'Escapement', ja: '時を刻む扇' },
  'three-bells': { en: 'Three Bells', ja: '三つの鐘' },
  'long-chain': { en: 'The Long Chain', ja: '振り子の鎖' },

  weaver: { en: 'Weaver', ja: '機織り蜘蛛' },
  'warp-and-weft': { en: 'Warp and Weft', ja: '縦糸と横糸' },
  'two-shuttles': { en: 'Two Shuttles', ja: '双子の糸巻き' },
  'dropped-stitch': { en: 'Dropped Stitch', ja: '返し縫い' },

  lighthouse: { en: 'Lighthouse', ja: 'さまよう灯台' },
  'night-watch': { en: 'Night Watch', ja: '不寝番' },
  breakwater: { en: 'Breakwater', ja: '寄せては返す波' },
  'rising-tide': { en: 'Rising Tide', ja: '満ち潮の檻' },
  maelstrom: { en: 'Maelstrom', ja: '大渦潮' },

  orrery: { en: 'Orrery', ja: '天球儀' },
  'ringed-planets': { en: 'Ringed Planets', ja: '環のある星々' },
  'meteor-rain': { en: 'Meteor Rain', ja: '流星雨' },
  'comet-tail': { en: 'Comet Tail', ja: 'ほうき星の尾' },
  'event-horizon': { en: 'Event Horizon', ja: '事象の地平線' },
  chrysanthemum: { en: 'Chrysanthemum', ja: '大輪・八重芯菊' },
};

export const LESSONS: Readonly<Record<Lesson, Both>> = {
  fire: { en: 'Hold to fire', ja: '押し続けてショット' },
  power: { en: 'Catch the green chevrons for power', ja: '緑のアイテムでパワーアップ' },
  focus: { en: 'Hold to move slowly', ja: '押している間は低速移動' },
  graze: { en: 'Stay close to the beads to charge a spark', ja: '弾のすぐそばで火種をためよう' },
  spark: { en: 'Now light the fuse!', ja: '今だ、火をつけろ！' },
  collect: { en: 'Fly above the line to collect everything', ja: '線より上でアイテムを全回収' },
};

export const LABELS = {
  sparks: { en: 'Sparks', ja: '火種' },
  full: { en: 'Full', ja: '満タン' },
  power: { en: 'Power', ja: 'パワー' },
  multiplier: { en: 'Multi', ja: '倍率' },
  spark: { en: 'Spark', ja: '着火' },
  focus: { en: 'Focus', ja: '低速' },
  frigate: { en: 'Frigate', ja: '巡空艦' },
  warning: { en: 'Warning', ja: 'ボス接近' },
  survive: { en: 'Survive!', ja: '耐えきれ！' },
  stageClear: { en: 'Stage clear', ja: 'ステージクリア' },
  longestBurn: { en: 'Longest burn', ja: '最大連鎖' },
  cleanAttacks: { en: 'Attacks unhurt', ja: 'ノーミス突破' },
  continues: { en: 'Continues', ja: 'コンティニュー' },
} satisfies Record<string, Both>;

export const CONTINUE = {
  title: { en: 'Continue?', ja: 'コンティニュー？' },
  yes: { en: 'Fly on', ja: '続ける' },
  yesMeans: {
    en: 'Record this score, and go on from 0 with three lives.',
    ja: 'スコアを記録し、0点・残機3で再開します。',
  },
  no: { en: 'Stop here', ja: 'やめる' },
  noMeans: { en: 'Record this score, and end the run.', ja: 'スコアを記録して終了します。' },
} satisfies Record<string, Both>;

export const STORY: { title: Both; lines: readonly Both[] } = {
  title: { en: 'The sky turns again', ja: '空は、ふたたび巡る' },
  lines: [
    {
      en: 'The Orrery had stopped the stars on the night of the festival.',
      ja: '祭りの夜、天球儀は星の巡りを止めてしまった。',
    },
    { en: 'One small spark was all it took to start them.', ja: 'それを動かしたのは、たったひとつの小さな火種。' },
    {
      en: 'Far below, the last rockets go up before dawn, and a cry goes up with them:',
      ja: '夜明け前、最後の花火が上がる。はるか下から、声が届いた。',
    },
    { en: '“Tamaya!”', ja: '「たーまやー！」' },
  ],
};

export function stageNumber(number: number): Both {
  return { en: `Stage ${number}`, ja: `ステージ ${number}` };
}
