import { clockTime, ReplayError, type ReplayFault, type ReplaySummary } from '../../replay/index.ts';
import { both, numeral, type Words } from './words.ts';

/** What the shell says about replays and practice. */
export const REPLAY_STRINGS = {
  replay: both('Replay', 'リプレイ'),
  replays: both('Replays', 'リプレイ'),
  watch: both('Watch', '再生'),
  watchReplay: both('Watch', 'リプレイ'),
  share: both('Share', '共有'),
  delete: both('Delete', '削除'),
  cancel: both('Cancel', 'やめる'),
  sureToDelete: both(
    'Delete this replay for good? Its record and your practice phases stay.',
    'このリプレイを削除しますか？ 記録と練習できる場面は残ります。',
  ),
  noReplays: both(
    'No replays yet. Every run that you play is kept here.',
    'まだリプレイがありません。プレイすると自動で保存されます。',
  ),
  showMore: both('Show more', 'さらに表示'),
  importFile: both('Import a file', 'ファイルを読み込む'),
  importLink: both('Import link', 'リンクを読み込む'),
  pasteLink: both('Paste a replay link', 'リンクを貼り付け'),
  added: both('The replay was added.', 'リプレイを追加しました。'),
  alreadyHere: both('That replay is already here.', 'そのリプレイは保存済みです。'),
  unfinished: both('Unfinished', '途中まで'),
  practice: both('Practice', '練習'),
  'taken-over': both('Taken over', '途中から操作'),
  imported: both('Imported', '読み込み'),
  noRecord: both('Not counted in the records', '記録には残りません'),

  loading: both('Loading…', '読み込み中…'),
  timeline: both('Timeline', '再生位置'),
  play: both('Play', '再生'),
  pause: both('Pause', '一時停止'),
  stepBack: both('One tick back', 'コマ戻し'),
  stepOn: both('One tick on', 'コマ送り'),
  slower: both('Slower', '遅く'),
  faster: both('Faster', '速く'),
  inputs: both('Inputs', '入力'),
  hitboxes: both('Hitboxes', '当たり判定'),
  takeOver: both('Take over', 'ここから操作'),
  death: both('Life lost', 'ミス'),
  ready: both('Get ready', 'スタンバイ'),
  retry: both('Retry', 'やり直す'),
  continue: both('Continue', '続きから'),
  choosePhase: both(
    'Start from any phase that you have reached. Practice is not counted in the records.',
    '到達したことのある場面から始められます。練習は記録に残りません。',
  ),
  rewind: both('Retry from…', '途中からやり直す'),
  rewindWhy: both(
    'Go back to an earlier point of this run. It still counts, and its record shows how often you retried.',
    'このプレイの途中まで戻ります。記録は残り、やり直した回数が表示されます。',
  ),
  assisted: both('Not played in one go', 'やり直しを含むプレイ'),
  cannotResume: both(
    'That run cannot be continued: it has ended, or the rules have changed. It is still in Replays.',
    'すでに終了しているか、ルールが変わったため、続きから遊べません。リプレイは残っています。',
  ),
  cannotPractise: both(
    'The rules have changed, and your earlier runs no longer lead to that phase. Reach it once more to practise it.',
    'ルールが変わったため、以前のプレイではその場面まで進めません。もう一度到達すると練習できます。',
  ),
  untrue: both(
    'This replay does not play out as it claims to, even in the version that it names.',
    'このリプレイは、記録時のバージョンで再生しても内容が一致しません。',
  ),

  savePage: both('Save as a page', 'ページとして保存'),
  savePageWhy: both(
    'One web page that plays this run offline, for good.',
    'このプレイをオフラインでいつまでも再生できる、1枚のウェブページです。',
  ),
  saveAnyway: both('Save it anyway', '承知して保存'),
  foreignBuild: both(
    'This page would hold a program that came from an imported file. Here it only runs in a sandbox, but whoever opens the page runs it without one. Save it only if you trust where it came from.',
    'このページには、読み込んだファイルに入っていたプログラムが含まれます。ここでは隔離して実行していますが、ページを開くと隔離されずに動きます。入手元を信頼できる場合だけ保存してください。',
  ),
  noBuildToShare: both(
    'The version that recorded this is not kept here. If it still plays, share it from the viewer.',
    '記録時のバージョンが保存されていません。再生できる場合は、再生画面から共有してください。',
  ),
  cannotCapture: both(
    'This page is not one built file on a secure address, so it cannot keep a copy of itself. Its replays cannot be saved as pages, and play only until the rules change.',
    'このページは単一ファイルのビルドでないか、接続が安全でないため、自身のコピーを保存できません。リプレイはページとして保存できず、ルールが変わると再生できなくなります。',
  ),
  saveFile: both('Save as a file', 'ファイルとして保存'),
  saveFileWhy: both(
    'Only the inputs: small, for importing or verifying.',
    '入力だけの小さなファイルです。読み込みや検証に使えます。',
  ),
  linkWhy: both(
    'The inputs are in the link. It plays for as long as the rules stay the same.',
    '入力をリンクに埋め込みます。ルールが変わらない限り再生できます。',
  ),
  link: both('Link to this replay', 'このリプレイへのリンク'),
  noLink: both(
    'This page has no address to link to, or the run is too long for a link.',
    'リンク先のアドレスがないか、プレイが長すぎるため、リンクを作れません。',
  ),
  keepsNothing: both(
    'This page only shows a replay, and saves nothing.',
    'このページはリプレイ再生用です。データは保存されません。',
  ),
} as const;

/** An error's own message is the English. */
const CAUSES: Readonly<Record<ReplayFault, string>> = {
  foreign: 'Tamaya のリプレイではありません',
  newer: '新しいバージョンの形式です',
  cut: '途中で切れています',
  'too-long': '上限の6時間を超えています',
  'too-large': 'サイズが上限を超えています',
  damaged: '壊れているか、書き換えられています',
  'altered-program': 'ページ内のプログラムが書き換えられています',
  missing: '入力データが見つかりません',
};

function causeOf(error: unknown): { en: string; ja: string } {
  if (error instanceof ReplayError) return { en: error.message, ja: CAUSES[error.code] };
  return { en: 'it could not be opened', ja: '開けません' };
}

/** What the shell says about particular replays. */
export const REPLAY_MESSAGES = {
  refused: (file: string | undefined, error: unknown): Words =>
    both(
      `${file ? `“${file}”` : 'The link'} was not imported: ${causeOf(error).en}. Nothing changed.`,
      `${file ? `「${file}」` : 'リンク'}は読み込めません。${causeOf(error).ja}。データは変更していません。`,
    ),
  unreadable: (error: unknown): Words =>
    both(`The replay cannot be read: ${causeOf(error).en}.`, `リプレイを読み取れません。${causeOf(error).ja}。`),
  noBuild: (version: string, { game, score, ticks, outcome }: ReplaySummary): Words =>
    both(
      `This replay of “${game}” was recorded with other rules, in version ${version}, which is not kept here. It claims ${numeral(score)} points in ${clockTime(ticks)} (${outcome ?? 'unfinished'}). Saved as a page from that version, it would play.`,
      `この「${game}」のリプレイは、ルールの異なるバージョン（${version}）で記録されたため再生できません。記載の結果は ${numeral(score)}点、${clockTime(ticks)}（${{ won: 'クリア', lost: 'ゲームオーバー', none: '途中まで' }[outcome ?? 'none']}）です。そのバージョンでページとして保存したものなら再生できます。`,
    ),
  oldBuild: (version: string): Words =>
    both(
      `The rules have changed, so this plays in the version that recorded it (${version}).`,
      `ルールが変わったため、記録時のバージョン（${version}）で再生しています。`,
    ),
  notReached: (count: number): Words => both(`Not reached yet: ${count} more`, `未到達：あと${count}場面`),
  retries: (count: number): Words => both(`Retries: ${count}`, `やり直し${count}回`),
  merged: (count: number): Words => both(`Replays added: ${numeral(count)}.`, `リプレイ${count}件を追加しました。`),
  leftOut: (count: number): Words =>
    both(
      `Replays left out because they are damaged: ${numeral(count)}.`,
      `壊れているリプレイ${count}件は書き出していません。`,
    ),
} as const;
