import { both } from './words.ts';

/** What the shell says on a board. */
export const BOARD_STRINGS = {
  cursor: both('Cursor', 'カーソル'),
  preview: both('Preview', 'プレビュー'),
  cancel: both('Cancel', 'キャンセル'),
  close: both('Close', '閉じる'),
  free: both('Free', '無料'),
  build: both('Build', '建設'),
  call: both('Next wave', '次のウェーブ'),
  pace: both('Speed', '速度'),
  hold: both('Hold time', '時間停止'),
  held: both('Time is held', '時間停止中'),
  tapAgain: both('Tap again', 'もう一度タップ'),
  tapToConfirm: both('Tap again to confirm.', 'もう一度タップで決定。'),
  pickTile: both('Choose a tile.', 'マスを選んでください。'),
  nothingChosen: both(
    'Choose something to build, or a piece on the field to see its figures.',
    '建てるものを選ぶか、盤上の設備を選んで性能を確認しましょう。',
  ),
} as const;
