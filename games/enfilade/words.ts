// The names of Enfilade's things, and a line on each. Figures come from the rules, so they cannot go stale.
import { SECOND } from 'tamaya';
import { type Both, both } from 'tamaya/browser';
import { RANGEFINDER_REACH } from './rules/arms.ts';
import { FOES } from './rules/foes.ts';
import { BRITTLE_GAIN, CHILL_TICKS, HALT_TICKS } from './rules/hits.ts';
import { CHILL, MEND_SHARE, TAR_DRAG } from './rules/march.ts';
import type { FoeName, Refusal, Verb } from './rules/names.ts';
import { BLAST, TAR_TICKS } from './rules/pieces.ts';
import { DARING } from './rules/waves.ts';

export interface Entry {
  readonly label: Both;
  readonly text: Both;
}

export function entry(en: string, ja: string, textEn: string, textJa: string): Entry {
  return { label: both(en, ja), text: both(textEn, textJa) };
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const seconds = (ticks: number): number => ticks / SECOND;

export const VERB_WORDS: Readonly<Record<Verb, Entry>> = {
  cannon: entry(
    'Cannon',
    '大砲',
    'Fires at enemies in its ring. The shell flies on, gaining 20% for each one pierced.',
    '円内の敵を撃ちます。弾は敵を貫き、1体ごとに威力+20%。',
  ),
  frost: entry(
    'Frost',
    '氷結砲',
    `A weak piercing shell that slows by ${percent(CHILL)} for ${seconds(CHILL_TICKS)} s.`,
    `威力は低いものの、貫いた敵を${seconds(CHILL_TICKS)}秒間${percent(CHILL)}減速させます。`,
  ),
  mortar: entry(
    'Mortar',
    '迫撃砲',
    `Lobs over shields and walls, and hits all within ${BLAST}. It cannot fire close by.`,
    `盾も壁も越えて、半径${BLAST}をまとめて攻撃。近くは撃てません。`,
  ),
  mirror: entry(
    'Mirror',
    '鏡',
    'Banks a shell for +50% damage, up to three times.',
    '弾を反射して威力+50%。反射は3回までです。',
  ),
  backstop: entry(
    'Backstop',
    '弾止め',
    'Ends a flight early, so that the cannon reloads sooner.',
    '弾を早めに止めて、装填を速くします。',
  ),
  upgrade: entry('Upgrade', '強化', 'More damage, and opens two branches.', '威力が上がり、2つの進化先が開きます。'),
  rail: entry(
    'Rail',
    'レール砲',
    'Its shell flies twice as fast, and ignores armour.',
    '弾速が2倍になり、装甲を無視します。',
  ),
  twin: entry('Twin', '連装砲', 'Owns two shells, so it fires twice as often.', '弾が2発になり、2倍の頻度で撃てます。'),
  brittle: entry(
    'Brittle',
    '脆化',
    `Chilled enemies take ${percent(BRITTLE_GAIN)} more from everything.`,
    `凍えた敵の受けるダメージが${percent(BRITTLE_GAIN)}増えます。`,
  ),
  stasis: entry(
    'Stasis',
    '足止め',
    `Halts a column's leader for ${seconds(HALT_TICKS)} s, so that the rest bunch up. A boss stops a third as long.`,
    `先頭の敵を${seconds(HALT_TICKS)}秒止めて、列を詰まらせます。ボスには3分の1の時間だけ効きます。`,
  ),
  cluster: entry(
    'Cluster',
    '親子弾',
    'Scatters three bomblets of half the damage.',
    '威力が半分の子弾を3発ばらまきます。',
  ),
  tar: entry(
    'Tar',
    'タール',
    `Leaves a pool for ${seconds(TAR_TICKS)} s that slows by ${percent(TAR_DRAG)}, on top of frost.`,
    `敵を${percent(TAR_DRAG)}減速させる沼を、${seconds(TAR_TICKS)}秒間残します。氷結と重なります。`,
  ),
  rangefinder: entry(
    'Lead aim',
    '測距儀',
    `A rangefinder: aims where the enemy will be, and adds ${RANGEFINDER_REACH} range.`,
    `敵の行く先を読んで撃ち、射程も${RANGEFINDER_REACH}伸びます。`,
  ),
  first: entry('First', '先頭', 'The enemy nearest the exit.', '出口にいちばん近い敵を狙います。'),
  last: entry('Last', '最後尾', 'The enemy furthest from the exit.', '出口からいちばん遠い敵を狙います。'),
  close: entry('Close', '至近', 'The enemy nearest this tower.', 'この砲にいちばん近い敵を狙います。'),
  strong: entry('Strong', '強敵', 'The enemy with the most health.', '体力がいちばん多い敵を狙います。'),
  line: entry('Line', '串刺し', 'The shot that hits the most enemies.', 'いちばん多くの敵に当たる向きへ撃ちます。'),
  lock: entry(
    'Lock',
    '固定',
    'Pick a tile to point at. It fires at whatever is in its way, even out of range.',
    '向けるマスを選びます。弾道に敵が入れば、射程の外でも撃ちます。',
  ),
  turn: entry('Turn', '右回転', 'Turns the mirror clockwise.', '鏡を時計回りに回します。'),
  move: entry('Move', '移動', 'Free, but it holds its fire for a second.', '無料です。移動中の1秒間は撃てません。'),
  sell: entry(
    'Sell',
    '売却',
    'Pays back 70%, or all that was spent since this wave began.',
    '70%が戻ります。今のウェーブが始まってから使った分は全額戻ります。',
  ),
};

export const TURN_BACK = entry('Turn back', '左回転', 'Turns the mirror anticlockwise.', '鏡を反時計回りに回します。');
export const TARGETING = entry('Target', '狙い', 'Chooses which enemy it fires at.', 'どの敵を狙うかを選びます。');
export const CALL = entry(
  'Call',
  '呼ぶ',
  `Starts the next wave now. Each second saved pays 1 gold, and adds ${percent(DARING)} to its points.`,
  `次のウェーブをすぐに始めます。早めた1秒につき1ゴールド、得点+${percent(DARING)}。`,
);
export const ROCK = entry('Rock', '岩', 'Stops shells, like a backstop.', '弾止めと同じように、弾を止めます。');

const TRAIN = entry(
  'Train',
  '装甲列車',
  'Armoured in the gate. It uncouples at half health, and then the engine sprints.',
  '門を出るまでは鉄壁。体力半分で連結を解き、最後は機関車が暴走します。',
);

export const FOE_WORDS: Readonly<Record<FoeName, Entry>> = {
  walker: entry('Walker', '歩兵', 'Marches in columns.', '縦隊で行進します。'),
  runner: entry('Runner', '韋駄天', 'Outruns shots from the side.', '横からの弾は置き去りにします。'),
  swarm: entry('Swarm', '群虫', 'Twenty in file.', '20匹が一列で押し寄せます。'),
  ironclad: entry(
    'Ironclad',
    '重装兵',
    `Armour takes ${FOES.ironclad.armour} off every hit.`,
    `装甲がダメージを毎回${FOES.ironclad.armour}減らします。`,
  ),
  bulwark: entry('Bulwark', '盾兵', 'Stops shells from the front.', '正面からの弾を止めます。'),
  mender: entry(
    'Mender',
    '修理兵',
    `Heals its neighbours ${percent(MEND_SHARE)} a second.`,
    `周りの敵を毎秒${percent(MEND_SHARE)}回復します。`,
  ),
  engine: TRAIN,
  car: { ...TRAIN, label: both('Car', '車両') },
  aegis: entry(
    'Aegis',
    'イージス',
    'Its shield faces forward, then turns, then falls and frees Runners.',
    '盾は正面から回転へ。砕けると韋駄天が飛び出します。',
  ),
  sapper: entry(
    'Sapper',
    '破壊工作車',
    'Jams your best tower, drops Swarms, and at last jams two.',
    '主力の砲を妨害し、群虫を放ち、最後は2門同時に止めます。',
  ),
};

export const REFUSAL_WORDS: Readonly<Record<Refusal, Both>> = {
  gold: both('Not enough gold', 'ゴールドが足りません'),
  road: both('That is the road', '道には置けません'),
  taken: both('No room there', 'そこには置けません'),
  empty: both('Nothing stands there', 'そこには何もありません'),
  fixed: both('This mirror is part of the map', 'この鏡は動かせません'),
  unfit: both('This piece cannot do that', 'その操作はできません'),
  early: both('This wave is still coming in', 'まだ敵が入ってきています'),
};

/** A thing's name and what it does, as one line. */
export function introduce({ label, text }: Entry): Both {
  return both(`${label.en}: ${text.en}`, `${label.ja}：${text.ja}`);
}

export function waveName(wave: number): Both {
  return both(`Wave ${wave}`, `ウェーブ ${wave}`);
}
