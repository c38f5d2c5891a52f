import { SECOND } from 'tamaya';
import { type Banner, type Both, type Choice, cabinet, type Gauge, type Hint, type Story } from 'tamaya/browser';
import { GRAZE, LIVES } from '../wording.ts';
import { bots } from './bots.ts';
import look from './look/index.ts';
import rules, {
  BAR,
  BOSS_PHASES,
  duelOf,
  Frigate,
  FULL_POWER,
  type Lesson,
  MOST_SPARKS,
  SCENES,
  SURVIVAL_TIME,
  sceneOf,
  secondsToContinue,
  setting,
  type World,
} from './rules/index.ts';
import sound from './sound/index.ts';
import { CONTINUE, HOW_TO_PLAY, LABELS, LESSONS, NAMES, STORY, stageNumber, TAGLINE, TITLE } from './words.ts';

type Fuse = typeof rules;

const TAUGHT_CONTROLS: Partial<Record<Lesson, Hint<Fuse>['control']>> = {
  fire: 'fire',
  focus: 'focus',
  spark: 'spark',
};
/** When the ending's first line appears, and the time from each to the next. */
const STORY_PACE = 2.6 * SECOND;

function joined(first: Both, second: Both): Both {
  return { en: `${first.en}: ${second.en}`, ja: `${first.ja}「${second.ja}」` };
}

function gauge(w: World): Gauge | undefined {
  const frigate = w.find(Frigate);
  if (frigate) return { label: LABELS.frigate, value: frigate.hp, max: frigate.maxHp };
  const duel = duelOf(w);
  if (!duel) return undefined;
  const { health, bars, ticksLeft } = duel;
  const shown = { label: NAMES[w.phase.name], secondsLeft: Math.max(0, ticksLeft) / SECOND };
  if (bars === 0) return { ...shown, value: Math.min(ticksLeft, SURVIVAL_TIME), max: SURVIVAL_TIME };
  const spare = Math.max(0, Math.ceil(health / BAR) - 1);
  return { ...shown, value: health - spare * BAR, max: BAR, bars: spare };
}

function announcePhase(w: World): Banner | undefined {
  const { name, stage, part } = sceneOf(w);
  if (part === 'waves') return { text: stageNumber(stage.number), detail: NAMES[name] };
  if (part !== 'attack') return undefined;
  return { text: NAMES[name], detail: duelOf(w)?.bars === 0 ? LABELS.survive : NAMES[stage.boss.name] };
}

function offerContinue(w: World): Choice<Fuse> | undefined {
  const secondsLeft = secondsToContinue(w);
  if (secondsLeft === undefined) return undefined;
  const options: Choice<Fuse>['options'] = [
    { label: CONTINUE.yes, text: CONTINUE.yesMeans, input: { continue: [{ answer: 'yes' }] } },
    { label: CONTINUE.no, text: CONTINUE.noMeans, input: { continue: [{ answer: 'no' }] } },
  ];
  return { title: CONTINUE.title, secondsLeft, options };
}

function tellEnding(w: World): Story | undefined {
  const told = Math.floor(w.state.clock / STORY_PACE);
  return sceneOf(w).part === 'ending' && told > 0
    ? { title: STORY.title, lines: STORY.lines.slice(0, told) }
    : undefined;
}

export default cabinet({
  rules,
  look,
  sound,
  bots,
  demoFrom: 6300,
  title: TITLE,
  tagline: TAGLINE,
  howToPlay: HOW_TO_PLAY,
  controls: { spark: { label: LABELS.spark, role: 'special' }, focus: { label: LABELS.focus } },
  panel: [
    { label: LIVES, value: (w) => w.state.lives, lamps: 5 },
    { label: LABELS.sparks, value: (w) => w.state.sparks, lamps: MOST_SPARKS },
    {
      label: GRAZE,
      value: (w) => (w.state.sparks === MOST_SPARKS ? LABELS.full : `${w.state.charge}/${setting(w).grazesPerSpark}`),
    },
    { label: LABELS.power, value: (w) => w.state.power, lamps: FULL_POWER },
    { label: LABELS.multiplier, value: (w) => `×${w.state.multiplier}` },
  ],
  gauge,
  choice: offerContinue,
  forfeits: (w) => w.state.forfeits,
  hint: ({ state: { lesson } }) => lesson && { text: LESSONS[lesson], control: TAUGHT_CONTROLS[lesson], edge: 'top' },
  story: tellEnding,
  phaseName: (name) => NAMES[name],
  phaseGroup: (_name, index) => joined(stageNumber(SCENES[index].stage.number), NAMES[SCENES[index].stage.boss.name]),
  banners: {
    phase: (_cue, w) => announcePhase(w),
    warning: (_cue, w) => ({ text: LABELS.warning, detail: NAMES[sceneOf(w).stage.boss.name], alarm: true }),
    'stage-clear': ({ value }) => ({
      text: LABELS.stageClear,
      detail: value > 0 ? `+${value.toLocaleString('en')}` : undefined,
    }),
  },
  results: ({ state }) => [
    { label: LABELS.longestBurn, value: state.bestBurn },
    { label: LABELS.cleanAttacks, value: `${state.cleanPhases} / ${BOSS_PHASES.length}` },
    { label: LABELS.continues, value: state.forfeits.length },
  ],
});
