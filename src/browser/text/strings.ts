import { both, labelFor, numeral, type Words } from './words.ts';

/** Everything that the shell itself says. */
export const STRINGS = {
  chooseGame: both('Choose a game', 'ゲームを選んでください'),
  allGames: both('All games', 'ゲーム一覧'),
  play: both('Play', 'スタート'),
  howToPlay: both('How to play', '遊び方'),
  options: both('Options', '設定'),
  records: both('Records', '記録'),
  controls: both('Controls', '操作方法'),
  back: both('Back', '戻る'),
  select: both('Select', '選択'),
  confirm: both('Confirm', '決定'),
  field: both('The playing field', 'ゲーム画面'),
  bestRuns: both('Best runs', 'ベスト記録'),

  score: both('Score', 'スコア'),
  highScore: both('High score', 'ハイスコア'),
  lives: both('Lives', '残機'),
  time: both('Time', 'タイム'),
  reached: both('Reached', '到達'),
  date: both('Date', '日付'),
  rank: both('Rank', '順位'),
  seed: both('Seed', 'シード'),
  tick: both('Tick', 'ティック'),
  linked: both('Linked', '指定'),
  random: both('Random', 'ランダム'),
  daily: both('Daily', '日替わり'),
  level: both('Map', 'マップ'),
  levels: both('Maps', 'マップ選択'),
  nextLevel: both('Next map', '次のマップ'),
  finish: both('Finish with the win', 'クリアして終了'),
  difficulty: both('Difficulty', '難易度'),

  pause: both('Pause', 'ポーズ'),
  paused: both('Paused', 'ポーズ中'),
  resume: both('Resume', '再開'),
  restart: both('Restart', '最初から'),
  toTitle: both('Back to title', 'タイトルへ'),
  won: both('Victory', 'ゲームクリア'),
  lost: both('Game over', 'ゲームオーバー'),
  cleared: both('Cleared', 'クリア'),
  newBest: both('New high score!', 'ハイスコア更新！'),
  retry: both('Play again', 'もう一度'),
  copyLink: both('Copy link', 'リンクをコピー'),
  link: both('Link to this seed', 'このシードへのリンク'),
  copied: both('Link copied.', 'リンクをコピーしました。'),
  copyByHand: both('Select the link and copy it.', 'リンクを選択してコピーしてください。'),
  noRecords: both(
    'No records yet. Finish a run to set one.',
    'まだ記録がありません。最後までプレイすると記録されます。',
  ),
  defaultGoal: both('Score as much as you can.', 'ハイスコアを目指しましょう。'),

  sound: both('Sound', 'サウンド'),
  master: both('Volume', '全体の音量'),
  music: both('Music', '音楽'),
  effects: both('Effects', '効果音'),
  game: both('Game', 'ゲーム'),
  speed: both('Game speed', 'ゲーム速度'),
  shake: both('Screen shake', '画面の揺れ'),
  flashes: both('Flashes', 'フラッシュ'),
  hitboxes: both('Show hitboxes', '当たり判定を表示'),
  reducedMotion: both(
    'Your device asks for reduced motion, so shake and moving previews are off.',
    '端末で動きを減らす設定が有効なため、画面の揺れとプレビューの動きを止めています。',
  ),
  on: both('On', 'オン'),
  off: both('Off', 'オフ'),
  display: both('Display', '表示'),
  language: both('Language', '言語'),
  fullScreen: both('Full screen', '全画面表示'),
  noFullScreen: both('The browser did not allow full screen.', 'ブラウザーが全画面表示を許可しませんでした。'),
  data: both('Saved data', 'セーブデータ'),
  exportData: both('Export', '書き出す'),
  importData: both('Import', '読み込む'),

  remap: both('Change controls', 'ボタン設定'),
  resetControls: both('Reset to defaults', '初期設定に戻す'),
  keyboard: both('Keyboard', 'キーボード'),
  mouse: both('Mouse', 'マウス'),
  pad: both('Gamepad', 'ゲームパッド'),
  touch: both('Touch', 'タッチ'),
  unbound: both('None', 'なし'),
  pressKey: both('Press a key…', 'キーを押してください…'),
  pressButton: both('Press a gamepad button…', 'ゲームパッドのボタンを押してください…'),
  stillNeeded: both(
    'Another action has only that one. Give it a different one first.',
    'ほかの操作がそれだけに割り当てられています。先にそちらを変更してください。',
  ),
  move: both('Move', '移動'),
  aim: both('Aim', '照準'),
  moveMouse: both('Move the mouse', 'マウスを動かす'),
  leftClick: both('Left button', '左クリック'),
  rightClick: both('Right button', '右クリック'),
  middleClick: both('Middle button', '中クリック'),
  leftStick: both('Left stick', '左スティック'),
  rightStick: both('Right stick', '右スティック'),
  dragAnywhere: both('Drag anywhere', 'どこでもドラッグ'),
  dragLeft: both('Drag on the left', '左側をドラッグ'),
  dragRight: both('Drag on the right', '右側をドラッグ'),
  touchOrDrag: both('Touch or drag', 'タッチ／ドラッグ'),
  whileTouching: both('While touching', 'タッチしている間'),
  onScreen: both('On-screen button', '画面のボタン'),

  failed: both('The game stopped', 'ゲームが停止しました'),
  failedWhy: both(
    'An error in the game stopped this run. These details let its author make it happen again.',
    'ゲーム内でエラーが発生しました。以下の情報があれば、作者が問題を再現できます。',
  ),
  noWebGL: both('WebGL 2 is needed', 'WebGL 2 が必要です'),
  noWebGLWhy: both(
    'This browser has no WebGL 2, or it is switched off. Turn on graphics acceleration in its settings, or try another browser.',
    'このブラウザーでは WebGL 2 が使えないか、無効になっています。設定でグラフィックアクセラレーションを有効にするか、別のブラウザーをお試しください。',
  ),
  pictureLost: both(
    'The browser took the picture away. The game waits until it is back.',
    '描画が中断されました。復旧するまでゲームを止めています。',
  ),
  padGone: both('The gamepad was disconnected.', 'ゲームパッドの接続が切れました。'),
  cannotSave: both(
    'Cannot save: storage is blocked or full. Export from Options to keep your records.',
    'ストレージが使えないか満杯のため、保存できません。記録を残すには、設定から書き出してください。',
  ),
} as const;

export const ROLE_NAMES = {
  up: both('Up', '上'),
  down: both('Down', '下'),
  left: both('Left', '左'),
  right: both('Right', '右'),
  aimUp: both('Aim up', '照準 上'),
  aimDown: both('Aim down', '照準 下'),
  aimLeft: both('Aim left', '照準 左'),
  aimRight: both('Aim right', '照準 右'),
  fire: both('Fire', 'ショット'),
  special: both('Special', 'スペシャル'),
  focus: both('Focus', '低速移動'),
  button4: both('Button 4', 'ボタン4'),
  button5: both('Button 5', 'ボタン5'),
  button6: both('Button 6', 'ボタン6'),
  pause: STRINGS.pause,
} as const;

const DIFFICULTIES = new Map([
  ['easy', both('Easy', 'イージー')],
  ['normal', both('Normal', 'ノーマル')],
  ['hard', both('Hard', 'ハード')],
  ['lunatic', both('Lunatic', 'ルナティック')],
]);

export function difficultyName(difficulty: string): Words {
  return DIFFICULTIES.get(difficulty) ?? labelFor(difficulty);
}

function counted(count: number, one: string, many = `${one}s`): string {
  return `${numeral(count)} ${count === 1 ? one : many}`;
}

function refused(file: string, en: string, ja: string): Words {
  return both(
    `“${file}” was not imported: ${en}. Nothing changed.`,
    `「${file}」は読み込めません。${ja}。データは変更していません。`,
  );
}

/** What the shell says about particular things. */
export const MESSAGES = {
  stars: (count: number): Words => both(counted(count, 'star'), `星${count}つ`),
  secondsLeft: (count: number): Words => both(`${counted(count, 'second')} left`, `残り${count}秒`),
  barsLeft: (count: number): Words => both(`${counted(count, 'more bar')}`, `残りゲージ${count}本`),
  badAddress: (name: string, value: string): Words =>
    both(
      `The link’s “${name}=${value}” is not valid here, and was ignored.`,
      `リンクの「${name}=${value}」は無効なため、無視しました。`,
    ),
  unreadableEntries: (count: number): Words =>
    both(
      `${counted(count, 'saved entry', 'saved entries')} could not be read, and will be left untouched.`,
      `読み取れないセーブデータが${count}件あります。上書きせずに残してあります。`,
    ),
  imported: (records: number, settings: number, kept: number): Words =>
    both(
      `Added ${counted(records, 'record')} and ${counted(settings, 'setting')}.${kept ? ` Kept ${counted(kept, 'setting')} chosen here.` : ''}`,
      `記録${records}件と設定${settings}件を追加しました。${kept ? `この端末で変更済みの設定${kept}件はそのままです。` : ''}`,
    ),
  unlisted: (count: number): Words =>
    both(
      `Kept but not listed, as no game here has that id, difficulty and map: ${counted(count, 'record')}.`,
      `該当するゲームや難易度がない記録${count}件は、保存されますが一覧には表示されません。`,
    ),
  tooLarge: (file: string, megabytes: number): Words =>
    refused(file, `it is larger than ${megabytes} MB`, `サイズが ${megabytes} MB を超えています`),
  notReadable: (file: string): Words => refused(file, 'it could not be opened', 'ファイルを開けません'),
  notUtf8: (file: string): Words =>
    refused(
      file,
      'it is not UTF-8 text; save it as UTF-8',
      '文字コードが UTF-8 ではありません。UTF-8 で保存し直してください',
    ),
  notJson: (file: string): Words =>
    refused(file, 'it is cut short, or is not JSON', '途中で切れているか、JSON 形式ではありません'),
  notOurs: (file: string): Words =>
    refused(file, 'it is not a Tamaya save file', 'Tamaya のセーブデータではありません'),
  tooNew: (file: string, version: number): Words =>
    refused(file, `it is from a newer version (format ${version})`, `新しいバージョン（形式 ${version}）のデータです`),
  damaged: (file: string, place: string): Words =>
    refused(file, `it is damaged at ${place}`, `${place} が壊れています`),
} as const;
