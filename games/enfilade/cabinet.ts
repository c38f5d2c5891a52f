import { SECOND } from 'tamaya';
import { type Banner, both, type Choice, cabinet, type Fact, type Gauge, type Hint } from 'tamaya/browser';
import { board } from './board.ts';
import { bots } from './bots.ts';
import look from './look/index.ts';
import { mapPictures } from './look/maps.ts';
import { ACTS } from './rules/bosses.ts';
import { COLUMNS } from './rules/grid.ts';
import rules from './rules/index.ts';
import { WAVES, type World } from './rules/kit.ts';
import { lessonOf } from './rules/lessons.ts';
import { mapOf } from './rules/maps.ts';
import { hasBoss, newcomerOf } from './rules/roster.ts';
import { starsFor, TIME_TO_CHOOSE } from './rules/waves.ts';
import sound from './sound/index.ts';
import { type Entry, FOE_WORDS, introduce, waveName } from './words.ts';
import { HOW_TO_PLAY, LESSON_WORDS, MAP_WORDS } from './words-story.ts';

function bossOf(w: World): Entry {
  const { boss } = mapOf(w);
  return FOE_WORDS[boss === 'train' ? 'engine' : boss];
}

function gauge(w: World): Gauge | undefined {
  const assault = w.state.assaults.find(({ bossHp }) => bossHp >= 0.5);
  if (!assault) return undefined;
  const [value, max] = [Math.round(assault.bossHp), assault.bossMaxHp];
  return { label: bossOf(w).label, value, max, marks: ACTS[mapOf(w).boss].map((share) => share * max) };
}

function announce(w: World, wave: number): Banner {
  if (hasBoss(wave)) return { text: bossOf(w).label, detail: bossOf(w).text, alarm: true };
  const newcomer = newcomerOf(wave);
  return { text: waveName(wave), detail: newcomer && introduce(FOE_WORDS[newcomer]) };
}

const POINTS_AT = { watch: undefined, build: 'cannon', lock: 'lock', mirror: 'mirror', call: 'call', move: 'move' };

function hint(w: World): Hint<typeof rules> | undefined {
  const lesson = lessonOf(w);
  if (!lesson) return undefined;
  const { name, tile } = lesson;
  const place = tile === undefined ? undefined : { column: tile % COLUMNS, row: Math.floor(tile / COLUMNS) };
  return { text: LESSON_WORDS[name], action: POINTS_AT[name], tile: place, edge: name === 'move' ? 'top' : 'bottom' };
}

/** The cards wait until the boss has blown up. */
const CARDS_TICKS = TIME_TO_CHOOSE - 4 * SECOND;

function choice({ state, tick }: World): Choice<typeof rules> | undefined {
  if (state.finishAt - tick > CARDS_TICKS) return undefined;
  return {
    title: both('The road is held', '防衛成功'),
    text: both('Your win and your stars are safe either way.', 'どちらを選んでも、勝利と星はそのままです。'),
    secondsLeft: (state.finishAt - tick) / SECOND,
    options: [
      {
        label: both('Finish', 'ここで終える'),
        text: both('See the results.', '結果を見ます。'),
        input: { signals: [{ signal: 'finish' }] },
      },
      {
        label: both('Keep going', '戦い続ける'),
        text: both('Endless waves, each tougher than the last.', '敵がどこまでも強くなるエンドレスに挑みます。'),
        input: { signals: [{ signal: 'continue' }] },
      },
    ],
  };
}

/** After a loss the shell already tells the wave, and no lives are left. */
function results({ state, cleared }: World): Fact[] {
  const line = { label: both('Longest line', '最大貫通数'), value: state.bestLine };
  if (!cleared) return [line];
  return [
    { label: both('Waves', 'ウェーブ'), value: state.wave },
    { label: both('Lives', 'ライフ'), value: state.livesAtVictory },
    line,
  ];
}

export default cabinet({
  rules,
  look,
  sound,
  bots,
  board,
  gauge,
  hint,
  choice,
  retry: true,
  demoFrom: 9000,
  title: both('Enfilade', 'エンフィレード'),
  tagline: both('One shell, one line, one whole column.', '一発の弾で、隊列まるごと撃ち抜け。'),
  howToPlay: HOW_TO_PLAY,
  levels: Object.fromEntries(
    Object.entries(MAP_WORDS).map(([name, { label, text }]) => [
      name,
      { title: label, blurb: text, picture: mapPictures[name] },
    ]),
  ),
  stars: (w) => starsFor(w.state.livesAtVictory),
  panel: [
    { label: both('Gold', 'ゴールド'), value: (w) => w.state.gold },
    { label: both('Lives', 'ライフ'), value: (w) => w.state.lives },
    { label: both('Wave', 'ウェーブ'), value: ({ state: { wave } }) => (wave > WAVES ? wave : `${wave} / ${WAVES}`) },
  ],
  phaseName: (_name, index) => (index < WAVES ? waveName(index + 1) : both('Endless', 'エンドレス')),
  banners: {
    // A phase begins with the countdown; the banner waits for the wave itself.
    phase: () => undefined,
    wave: ({ value }, w) => announce(w, value),
  },
  results,
});
