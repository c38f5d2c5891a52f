import { SECOND } from 'tamaya';
import { type Choice, cabinet, type Gauge, type Hint } from 'tamaya/browser';
import { waves } from '../wording.ts';
import { bots } from './bots.ts';
import { lessonOf, newcomer } from './lessons.ts';
import { FITTINGS } from './look/fittings.ts';
import look from './look/index.ts';
import { PATIENCE } from './rules/director.ts';
import rules from './rules/index.ts';
import { CENTRE, type World } from './rules/kit.ts';
import { BOSS_PARTS } from './rules/roster.ts';
import { TOP_RANK, WORTH } from './rules/upgrades.ts';
import { WAVES } from './rules/waves.ts';
import sound from './sound/index.ts';
import { BOSS_NAMES, CARDS, HOW_TO_PLAY, LESSONS, WAVE_NAMES } from './words.ts';

type Rules = typeof rules;

const wording = waves(WAVES.length);
const ENDLESS = { en: 'Endless', ja: 'エンドレス' };

function choice({ state }: World): Choice<Rules> | undefined {
  const secondsLeft = state.isAttended ? undefined : (PATIENCE - state.clock) / SECOND;
  if (state.stage === 'question') {
    return {
      title: { en: 'Dawn. You have held out.', ja: '夜が明けた。守り抜いた。' },
      text: { en: 'The win is yours either way.', ja: 'どちらを選んでもクリアになります。' },
      secondsLeft,
      options: [
        {
          label: { en: 'Keep going', ja: '続ける' },
          text: { en: 'Endless waves, for a higher score', ja: 'エンドレスでハイスコアをねらう' },
          icon: FITTINGS.feed,
          input: { answer: [{ to: 'continue' }] },
        },
        {
          label: { en: 'Finish', ja: '終える' },
          text: { en: 'Bank the fire and see the results', ja: '火を落として結果を見る' },
          icon: FITTINGS.bank,
          input: { answer: [{ to: 'finish' }] },
        },
      ],
    };
  }
  if (state.stage !== 'upgrade') return undefined;
  return {
    title: { en: 'Choose an upgrade', ja: '強化を選ぶ' },
    secondsLeft,
    options: state.offer.map((upgrade) => {
      const rank = state.ranks[upgrade];
      return {
        label: CARDS[upgrade].label,
        text: CARDS[upgrade].text(`${WORTH[upgrade](rank)}\u00A0→\u00A0${WORTH[upgrade](rank + 1)}`),
        icon: FITTINGS[upgrade],
        rank: [rank + 1, TOP_RANK],
        input: { fit: [{ upgrade }] },
      };
    }),
  };
}

function hint(w: World): Hint<Rules> | undefined {
  const lesson = lessonOf(w);
  if (!lesson) return undefined;
  const control = lesson === 'aim' || lesson === 'detonate' ? lesson : undefined;
  // It keeps clear of the enemy that it speaks of.
  return { text: LESSONS[lesson], control, edge: (newcomer(w)?.y ?? 0) > CENTRE.y ? 'top' : 'bottom' };
}

function gauge(w: World): Gauge | undefined {
  const parts = w.all(BOSS_PARTS);
  if (parts.length === 0) return undefined;
  const value = Math.ceil(parts.reduce((sum, { hp }) => sum + hp, 0));
  return { label: BOSS_NAMES[parts[0].kind.name], value, max: Math.max(value, w.state.bossHp) };
}

export default cabinet({
  rules,
  look,
  sound,
  bots,
  demoFrom: 4500,
  title: { en: 'Ember', ja: 'エンバー' },
  tagline: {
    en: 'Every miss is a mine. Lay them, then set them off.',
    ja: '外した弾が地雷になる。仕掛けて、起爆せよ。',
  },
  howToPlay: HOW_TO_PLAY,
  controls: {
    aim: { drag: true, reach: 190 },
    detonate: { label: { en: 'Detonate', ja: '起爆' }, role: 'fire', also: 'special', onScreen: true },
  },
  panel: [
    { ...wording.row, value: ({ state: { wave } }) => (wave > WAVES.length ? wave : `${wave} / ${WAVES.length}`) },
    { label: { en: 'Shields', ja: 'シールド' }, value: ({ state }) => state.shields },
  ],
  choice,
  hint,
  gauge,
  phaseName: (name, index) => (index < WAVES.length ? wording.name(name, index) : ENDLESS),
  banners: {
    phase: () => undefined,
    wave: ({ value }) => ({
      text: { en: `Wave ${value}`, ja: `ウェーブ ${value}` },
      detail: WAVE_NAMES[value - 1] ?? ENDLESS,
      high: true,
    }),
    slain: ({ value }) => ({
      text: { en: 'Boss destroyed', ja: 'ボス撃破' },
      detail: { en: `Speed bonus +${value}`, ja: `タイムボーナス +${value}` },
      high: true,
    }),
    warning: { text: { en: 'Warning', ja: 'ボス接近' }, alarm: true, high: true },
  },
  results: ({ state }) => [
    { label: { en: 'Waves held', ja: '突破ウェーブ' }, value: state.wave - Number(state.stage === 'fight') },
    { label: { en: 'Kills', ja: '撃破数' }, value: state.kills },
    { label: { en: 'Longest chain', ja: '最大連鎖' }, value: state.longestChain },
  ],
});
