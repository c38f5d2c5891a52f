// Everything that puts a game in a page: the shell, the picture and the sound.
export { actorOf } from './actor-of.ts';
export { arcade } from './arcade.tsx';
export * from './art/index.ts';
export type {
  ActionFace,
  ActionGroup,
  AimedAction,
  Board,
  BoardAction,
  Forecast,
  Inspection,
  Order,
  Showing,
  Tile,
} from './board/board.ts';
export {
  type Cabinet,
  type CabinetOptions,
  cabinet,
  type Dial,
  type LevelOptions,
  type Meters,
  type PanelRow,
  type RaiseBanner,
} from './cabinet.ts';
export type { ButtonRole } from './devices/bindings.ts';
export type { ControlOptions } from './devices/scheme.ts';
export type { Banner, Choice, ChoiceOption, Fact, Gauge, Hint, Icon, Story } from './overlays.ts';
export { download } from './page/download.ts';
export type { Brand } from './screens/context.ts';
export * from './sound/index.ts';
export * from './stage/index.ts';
export {
  type Both,
  both,
  LANGUAGES,
  type Language,
  numeral,
  preferredLanguage,
  say,
  type Words,
} from './text/words.ts';
