import * as v from 'valibot';
import { type Bindings, DEFAULT_KEYS, DEFAULT_PAD, ROLES, SLOTS } from '../devices/bindings.ts';
import { LANGUAGES } from '../text/words.ts';

/** The version of stored entries and of exported files. */
export const VERSION = 1;
export const MOST_STARS = 3;
export const SPEEDS = { min: 0.5, max: 1.5 };

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const whole = v.pipe(v.number(), v.safeInteger());
const speed = between(SPEEDS.min, SPEEDS.max);
/** How often the player went back to an earlier phase, if ever. */
const retries = v.optional(v.pipe(whole, v.minValue(1)));

function bindingsOf<Code>(code: v.GenericSchema<Code>): v.GenericSchema<Bindings<Code>> {
  return v.object(v.entriesFromList(ROLES, v.pipe(v.array(code), v.maxLength(SLOTS), v.readonly())));
}

/** Only what the player has changed is stored. */
export const ChosenSettings = v.partial(
  v.strictObject({
    language: v.picklist(LANGUAGES),
    master: between(0, 1),
    music: between(0, 1),
    effects: between(0, 1),
    speed,
    shake: v.boolean(),
    flashes: v.boolean(),
    hitboxes: v.boolean(),
    keys: bindingsOf(v.pipe(v.string(), v.regex(/^\w{1,32}$/))),
    pad: bindingsOf(v.pipe(whole, between(0, 255))),
  }),
);

export type ChosenSettings = v.InferOutput<typeof ChosenSettings>;
/** With no `language`, the browser's is used. */
export type Settings = Required<Omit<ChosenSettings, 'language'>> & Pick<ChosenSettings, 'language'>;

export const DEFAULT_SETTINGS: Settings = {
  master: 0.8,
  music: 0.7,
  effects: 0.8,
  speed: 1,
  shake: true,
  flashes: true,
  hitboxes: false,
  keys: DEFAULT_KEYS,
  pad: DEFAULT_PAD,
};

const date = v.pipe(
  v.string(),
  v.isoTimestamp(),
  v.check((text) => !Number.isNaN(Date.parse(text))),
  // One spelling for each instant, so that the same run is never imported twice.
  v.transform((text) => new Date(text).toISOString()),
);

/** One finished run. */
export const RunRecord = v.strictObject({
  game: v.string(),
  difficulty: v.string(),
  seed: whole,
  score: v.pipe(v.number(), v.finite()),
  outcome: v.picklist(['won', 'lost']),
  ticks: v.pipe(whole, v.minValue(0)),
  phase: v.string(),
  /** The slowest game speed that was used. */
  speed,
  date,
  level: v.optional(v.string()),
  stars: v.optional(v.pipe(whole, between(1, MOST_STARS))),
  retries,
});

export type RunRecord = v.InferOutput<typeof RunRecord>;

/** What records and practice are kept apart by. A game without levels has none, or an empty one. */
export type Course = Pick<RunRecord, 'difficulty' | 'level'>;

export function isSameCourse(a: Course, b: Course): boolean {
  return a.difficulty === b.difficulty && (a.level ?? '') === (b.level ?? '');
}

/** What is known about a replay that its inputs do not say. */
export const Label = v.strictObject({
  id: v.pipe(v.string(), v.regex(/^[\w+-]{1,64}$/)),
  /** `progress` is a deleted replay whose inputs still lead to a phase that no other run has reached. */
  origin: v.picklist(['played', 'practice', 'taken-over', 'imported', 'progress']),
  date,
  /** The last that it reached. */
  phase: v.string(),
  speed,
  /** It was neither finished nor given up. */
  isOpen: v.boolean(),
  retries,
});

export type Label = v.InferOutput<typeof Label>;

/** All that a list shows of a replay. */
const Note = v.strictObject({
  ...RunRecord.entries,
  ...Label.entries,
  outcome: v.nullable(RunRecord.entries.outcome),
  hash: v.string(),
  version: v.string(),
  /** How many entries its inputs are stored in. */
  pieces: v.pipe(whole, between(1, 1_000_000)),
});

export type Note = v.InferOutput<typeof Note>;

/** A build's source. Neither part may hold what would end its element in a page. */
export const Program = v.object({
  script: v.pipe(
    v.string(),
    v.check((text) => !/<\/script/i.test(text)),
  ),
  style: v.pipe(
    v.string(),
    v.check((text) => !/<\/style/i.test(text)),
  ),
});

export type Program = v.InferOutput<typeof Program>;

export const NoteEntry = v.strictObject({ version: v.literal(VERSION), replay: Note });
export const BuildEntry = v.strictObject({
  version: v.literal(VERSION),
  build: v.strictObject({ id: v.string(), isForeign: v.boolean() }),
});

/** One small entry of the browser's storage: a record, one setting, or the note of a replay or a build. */
export const Entry = v.union([
  v.strictObject({ version: v.literal(VERSION), record: RunRecord }),
  v.strictObject({ version: v.literal(VERSION), settings: ChosenSettings }),
  NoteEntry,
  BuildEntry,
]);

export type Entry = v.InferOutput<typeof Entry>;

export const FileHeader = v.object({ format: v.literal('tamaya-save'), version: v.unknown() });

export const SaveFile = v.strictObject({
  ...FileHeader.entries,
  version: v.literal(VERSION),
  settings: ChosenSettings,
  records: v.array(RunRecord),
  replays: v.array(v.strictObject({ ...Label.entries, data: v.string() })),
  builds: v.array(v.strictObject({ id: v.string(), ...Program.entries })),
});

/** All that a player has saved but replays. */
export type Saved = Pick<v.InferOutput<typeof SaveFile>, 'settings' | 'records'>;
