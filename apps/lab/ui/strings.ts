import { both, numeral, say, type Words } from 'tamaya/browser';
import type { Refusal } from '../documents/sheet.ts';
import { LAB_LIMITS } from '../limits.ts';
import type { Fault } from '../sandbox/protocol.ts';

const REFUSALS: Record<Refusal['reason'], Words> = {
  tooLarge: both('This is larger than the limit of 1 MB.', '上限の 1 MB を超えています。'),
  empty: both('This file is empty.', 'ファイルが空です。'),
  notText: both(
    'This is not a text file. Open a .ts, .js or .xml file.',
    'テキストではありません。.ts、.js、.xml のファイルを開いてください。',
  ),
  unreadable: both('This cannot be read. Save it as UTF-8.', '読み込めません。UTF-8 で保存し直してください。'),
  brokenLink: both(
    'This link is damaged or cut short. Ask for it again.',
    'リンクが壊れているか、途中で切れています。',
  ),
};

const [BULLETS, KINDS, ACTORS] = [LAB_LIMITS.bullets, LAB_LIMITS.kinds, LAB_LIMITS.actors].map(numeral);

const FAULTS: Record<Exclude<Fault['cause'], 'error'>, Words> = {
  export: both(
    'The default export must be a pattern, as in “export default function* (self) { … }”.',
    '弾幕を「export default function* (self) { … }」の形でエクスポートしてください。',
  ),
  loop: both('Stopped an endless loop. Does it lack a yield?', '無限ループを止めました。yield を忘れていませんか？'),
  silence: both(
    'Stopped the pattern: it took too long to answer. Is there an endless loop?',
    '応答がないため弾幕を止めました。無限ループになっていませんか？',
  ),
  bullets: both(`Stopped at more than ${BULLETS} bullets at once.`, `弾が同時に ${BULLETS} 発を超えたため止めました。`),
  kinds: both(`Stopped at more than ${KINDS} kinds of bullet.`, `弾の種類が ${KINDS} を超えたため止めました。`),
  actors: both(
    `Stopped at more than ${ACTORS} actors at once.`,
    `アクターが同時に ${ACTORS} 体を超えたため止めました。`,
  ),
  coverage: both(
    `Stopped: the bullets would cover the field more than ${LAB_LIMITS.coverage} times over.`,
    `弾の面積が画面の ${LAB_LIMITS.coverage} 倍を超えたため止めました。`,
  ),
  unstarted: both(
    'The sandbox did not start. Does this browser or its host forbid workers?',
    'サンドボックスを起動できません。Worker が禁止されていないか確認してください。',
  ),
  forged: both('Stopped the pattern: what it sent back makes no sense.', '不正な応答があったため弾幕を止めました。'),
  size: REFUSALS.tooLarge,
};

const counted = (count: number, thing: string): string => `${numeral(count)} ${thing}${count === 1 ? '' : 's'}`;
const seconds = (ticks: number): string => numeral(ticks / 60);

/** All that the lab says. The engine's own messages and doc comments are in English only. */
export const text = {
  title: both('Pattern lab', '弾幕ラボ'),
  arcade: both('Arcade', 'アーケード'),
  otherLanguage: both('日本語', 'English'),
  tools: both('Pattern', '弾幕'),
  gallery: both('Gallery', 'ギャラリー'),
  drafts: both('Drafts', '下書き'),
  open: both('Open', '開く'),
  save: both('Save', '保存'),
  link: both('Link', 'リンク'),
  picture: both('Picture', '画像'),
  close: both('Close', '閉じる'),
  dropHere: both('Drop a TypeScript or BulletML file', 'TypeScript か BulletML のファイルをドロップ'),

  code: both('Code', 'コード'),
  controls: both('Controls', '設定'),
  editor: both('Pattern code', '弾幕のコード'),
  name: both('Name', '名前'),
  untitled: both('untitled', '無題'),
  saved: both('Draft saved', '下書き保存済み'),
  notSaved: both('Not saved: use Save', '保存できません。「保存」でファイルへ'),
  untouched: both('Edit to make a draft', '編集すると下書きに'),
  tip: both('Alt+↑↓ tunes a number · Ctrl+Space completes', 'Alt+↑↓ で数値を調整・Ctrl+Space で補完'),
  line: (line: number) => both(`Line ${line}`, `${line} 行目`),
  atTick: (tick: number) => both(`at tick ${tick}`, `${tick} フレーム目`),
  error: both('Error', 'エラー'),
  fault: ({ cause, message = '' }: Fault): Words => (cause === 'error' ? message : FAULTS[cause]),

  field: both('Field', 'フィールド'),
  fieldHelp: both('Field. The arrow keys move the ship.', 'フィールド。矢印キーで自機を動かします。'),
  bullets: (count: number) => both(counted(count, 'bullet'), `弾 ${numeral(count)} 発`),
  hits: (count: number) => both(counted(count, 'hit'), `被弾 ${numeral(count)}`),
  shows: (tick: number, count: number) =>
    both(`Tick ${tick}: ${counted(count, 'bullet')}`, `${tick} フレーム目：弾 ${numeral(count)} 発`),
  lastGood: both('Last good picture', '最後に動いたときの画面'),
  flyingHelp: both('Arrows or drag · Shift is slow', '矢印キーかドラッグ・Shift で低速'),
  noWebGL: both(
    'The picture needs WebGL 2, which this browser lacks or has turned off.',
    '表示には WebGL 2 が必要です。',
  ),

  timeline: both('Timeline', 'タイムライン'),
  tick: both('Tick', 'フレーム'),
  play: both('Play', '再生'),
  pause: both('Pause', '一時停止'),
  toStart: both('To the start', '先頭へ'),
  stepBack: both('One tick back', '1 フレーム戻る'),
  stepOn: both('One tick on', '1 フレーム進む'),
  loop: both('Loop', 'ループ'),
  speed: both('Speed', '速度'),
  length: both('Length', '長さ'),
  seconds: (ticks: number) => both(`${seconds(ticks)} s`, `${seconds(ticks)} 秒`),
  peak: (count: number) => both(`Peak ${numeral(count)}`, `最大 ${numeral(count)} 発`),

  setting: both('Setting', '条件'),
  rank: both('Rank', 'ランク'),
  seed: both('Seed', 'シード'),
  seedNumber: both('Seed number', 'シードの値'),
  overlays: both('Overlays', '表示'),
  hitboxes: both('Hitboxes', '当たり判定'),
  paths: both('Paths', '軌跡'),
  ship: both('Ship', '自機'),
  shipHelp: both('Drag the ship to move the target.', 'ドラッグで狙われる位置を動かせます。'),
  fly: both('Fly the ship', '自分で避ける'),
  land: both('Stop flying', '操作をやめる'),
  resetShip: both('Reset the ship', '自機を戻す'),
  dodge: both('Can it be dodged?', '避けられる？'),
  searching: both('Searching…', '探索中…'),
  cancel: both('Cancel', '中止'),
  yes: both('Yes', '避けられます'),
  notFound: both('No way found', '見つかりません'),
  through: (ticks: number, clearance: number | undefined) =>
    both(
      `This path lasts all ${seconds(ticks)} s${clearance === undefined ? '' : `, with ${numeral(clearance)} px to spare`}.`,
      `この経路で ${seconds(ticks)}秒間、避け切れます。${clearance === undefined ? '' : `余裕は${numeral(clearance)}px。`}`,
    ),
  until: (ticks: number) =>
    both(
      `The best path ends at tick ${ticks}. A finer one may still exist.`,
      `最善の経路は ${ticks} フレーム目まで。より細かい抜け道はあるかもしれません。`,
    ),

  newTypescript: both('New TypeScript', '新規 TypeScript'),
  newBulletml: both('New BulletML', '新規 BulletML'),
  noDrafts: both(
    'No drafts yet. Whatever you edit is kept here, in this browser.',
    '下書きはまだありません。編集した弾幕は、このブラウザに保存されます。',
  ),
  isOpen: both('Open now', '編集中'),
  remove: (name: string) => both(`Delete ${name}`, `${name} を削除`),
  removed: (name: string) => both(`Deleted “${name}”.`, `「${name}」を削除しました。`),
  undo: both('Undo', '元に戻す'),
  rescued: (name: string) =>
    both(
      `Another tab changed this draft, so this text is now “${name}”.`,
      `別のタブで変更されたため、この内容を「${name}」として残しました。`,
    ),
  garbled: (name: string) =>
    both(
      `${name}: some characters could not be read. Save it as UTF-8.`,
      `${name}：読めない文字がありました。UTF-8 で保存し直してください。`,
    ),
  refusal: (reason: Refusal['reason'], subject?: string): Words =>
    subject
      ? both(`${subject}: ${say(REFUSALS[reason], 'en')}`, `${subject}：${say(REFUSALS[reason], 'ja')}`)
      : REFUSALS[reason],

  linkHelp: both(
    'The link holds the code itself, with the rank, the seed, the target and this tick. Nothing is uploaded.',
    'コード、ランク、シード、自機の位置、現在のフレームがリンク自体に入っています。どこにも送信されません。',
  ),
  localLink: both(
    'This lab is on your own machine, so the link opens only here.',
    'このラボは手元で動いているため、リンクはこの端末でのみ開けます。',
  ),
  copy: both('Copy', 'コピー'),
  copied: both('Copied', 'コピーしました'),
  copyByHand: both('It is selected: copy it by hand.', '選択しました。手動でコピーしてください。'),
};

/** CodeMirror's own words. */
export const JAPANESE_PHRASES = {
  'There is no option named $, so it does nothing.': '$ というオプションはないため、効果がありません。',
  Find: '検索',
  Replace: '置換',
  next: '次へ',
  previous: '前へ',
  all: 'すべて',
  'match case': '大文字小文字を区別',
  regexp: '正規表現',
  'by word': '単語単位',
  replace: '置換',
  'replace all': 'すべて置換',
  close: '閉じる',
  'Go to line': '行へ移動',
  go: '移動',
  Completions: '補完候補',
  Diagnostics: 'エラー',
  'No diagnostics': 'エラーなし',
  'Fold line': '折りたたむ',
  'Unfold line': '展開する',
  unfold: '展開する',
};
