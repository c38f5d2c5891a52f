import * as v from 'valibot';
import { type Bindings, DEFAULT_KEYS, DEFAULT_PAD, ROLES, SLOTS } from '../devices/bindings.ts';
import { LANGUAGES } from '../text/words.ts';

/** The version of stored entries and of exported files. */
export const VERSION = 1;
export const SPEEDS = { min: 0.5, max: 1.5 };

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const whole = v.pipe(v.number(), v.safeInteger());
const speed = between(SPEEDS.min, SPEEDS.max);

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
  date: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((date) => !Number.isNaN(Date.parse(date))),
    // One spelling for each instant, so that the same run is never imported twice.
    v.transform((date) => new Date(date).toISOString()),
  ),
});

export type RunRecord = v.InferOutput<typeof RunRecord>;

/** One entry of the browser's storage: a record, or one setting. */
export const Entry = v.union([
  v.strictObject({ version: v.literal(VERSION), record: RunRecord }),
  v.strictObject({ version: v.literal(VERSION), settings: ChosenSettings }),
]);

export type Entry = v.InferOutput<typeof Entry>;

export const FileHeader = v.object({ format: v.literal('tamaya-save'), version: v.unknown() });

export const SaveFile = v.strictObject({
  ...FileHeader.entries,
  version: v.literal(VERSION),
  settings: ChosenSettings,
  records: v.array(RunRecord),
});

/** Everything that a player has saved. */
export type Saved = Pick<v.InferOutput<typeof SaveFile>, 'settings' | 'records'>;
