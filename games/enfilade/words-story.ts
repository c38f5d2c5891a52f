// What Enfilade says about itself: its maps, its rules and its lessons.
import { type Both, both } from 'tamaya/browser';
import type { Lesson } from './rules/lessons.ts';
import { type Entry, entry } from './words.ts';

export const MAP_WORDS: Readonly<Record<string, Entry>> = {
  switchback: entry('Switchback', 'つづら折り', 'Long straights. Fire down them.', '長い直線。端から撃ち抜こう。'),
  crossroads: entry('Crossroads', '十字路', 'Two entrances, one way out.', '入口は二つ、出口は一つ。'),
  quarry: entry('Quarry', '石切り場', 'Every rock is a free backstop.', '岩はどれも天然の弾止め。'),
  spiral: entry('Spiral', '渦巻き', 'Not one long line anywhere.', '長い直線はどこにもない。'),
  prism: entry('Prism', 'プリズム', 'Old mirrors join lane to lane.', '古い鏡が道と道をつなぐ。'),
  gate: entry('Gate', '大手門', 'Three short roads to one gate.', '三本の短い道が門に迫る。'),
};

export const HOW_TO_PLAY: readonly Both[] = [
  both(
    'Hold the road for fifteen waves. An enemy that gets through costs a life, and a boss costs them all.',
    '15ウェーブの間、道を守りましょう。敵に突破されるとライフが1減り、ボスなら即敗北です。',
  ),
  both(
    'Shells pierce, and grow stronger as they go. Fire along the road, not across it.',
    '弾は敵を貫くたびに強くなります。道を横切るのではなく、道に沿って撃ちましょう。',
  ),
  both(
    'A cannon reloads when its shell’s flight ends. Backstops shorten a flight; mirrors bank it into another lane.',
    '弾が飛び終わるまで、次は撃てません。弾止めで短く切り上げるか、鏡で別の道へ送り込みましょう。',
  ),
  both(
    'A shell’s points are its damage times the enemies that it hits, over ten. A leak takes back its wave’s points.',
    '得点は「ダメージ×貫いた数÷10」。1体でも通すと、そのウェーブの得点は消えます。',
  ),
  both(
    'Your first three cannons move for free. Pick the road to read about the enemy.',
    '最初の3門は無料で動かせます。道を選ぶと、敵の情報を見られます。',
  ),
];

export const LESSON_WORDS: Readonly<Record<Lesson['name'], Both>> = {
  watch: both('A cannon fires again when its shell’s flight ends', '弾が飛び終わると、次を撃てます'),
  build: both('Build a cannon at the end of the straight', '直線の端に大砲を建てよう'),
  lock: both('Pick your new cannon, and Lock it along the road', '新しい大砲を選び、道に沿って「固定」しよう'),
  mirror: both('A free mirror! Put it here to send shells back', '鏡を1枚プレゼント！ ここに置いて弾を跳ね返そう'),
  call: both(
    'Call the next wave early for extra gold and points',
    '次のウェーブを早めに呼ぶと、ゴールドと得点が増えます',
  ),
  move: both('Pick this cannon, and Move it to a better line', 'この大砲を選び、もっと良い場所へ「移動」しよう'),
};
