import { both, type Words } from 'tamaya/browser';
import type { Notation } from '../notation.ts';

/** A pattern in the gallery. */
export interface Exhibit {
  /** The name of its file in patterns/, without the ending. */
  readonly id: string;
  readonly source: string;
  readonly title: Words;
  readonly blurb: Words;
  /** The parts of the API that it teaches. */
  readonly shows: string;
  /** The tick at which it looks best. */
  readonly poster: number;
}

const FILES = import.meta.glob<string>('./patterns/*.{ts,xml}', { query: '?raw', import: 'default', eager: true });

function exhibit(file: string, poster: number, shows: string, title: Words, blurb: Words): Exhibit {
  return { id: file.replace(/\.\w+$/, ''), source: FILES[`./patterns/${file}`], poster, shows, title, blurb };
}

/** What a first visit opens with. */
export const SHOWPIECE = exhibit(
  'lotus.ts',
  280,
  'turn',
  both('Lotus', '蓮'),
  both('Streams curl into petals.', '弾の流れが花びらを描く。'),
);

/** The gallery, from one bullet to a boss phase. */
export const GRADES: readonly { title: Words; exhibits: readonly Exhibit[] }[] = [
  {
    title: both('1 · First shots', '1・はじめの一発'),
    exhibits: [
      exhibit(
        'first-shot.ts',
        115,
        'fire, aim, yield',
        both('First shot', '一発目'),
        both('One bullet at the ship.', '自機をねらう一発。'),
      ),
      exhibit(
        'folding-fan.ts',
        125,
        'fan, stack',
        both('Folding fan', '扇'),
        both('Spread out and lined up.', '横に広げ、縦に連ねる。'),
      ),
      exhibit(
        'ripples.ts',
        300,
        'ring, rank',
        both('Ripples', '波紋'),
        both('Rings within rings.', '輪の中にまた輪。'),
      ),
      exhibit(
        'sunflower.ts',
        400,
        'angle, glide',
        both('Sunflower', 'ひまわり'),
        both('The golden angle.', '黄金角の渦。'),
      ),
      exhibit(
        'basket.ts',
        330,
        'run',
        both('Basket', '籠目'),
        both('Two scripts at once.', '二つのスクリプトで編む。'),
      ),
      exhibit(
        'pinwheel.xml',
        300,
        'BulletML',
        both('Pinwheel', '風車'),
        both('A spiral in XML.', 'XML で書く渦巻き。'),
      ),
    ],
  },
  {
    title: both('2 · Changing course', '2・軌道を変える'),
    exhibits: [
      exhibit(
        'blossom.ts',
        238,
        'wait, accelerate',
        both('Blossom', '桜'),
        both('A ring with a shape.', '速さの差で形を作る。'),
      ),
      exhibit(
        'willow.ts',
        395,
        'gravity',
        both('Willow', 'しだれ柳'),
        both('What goes up comes down.', '打ち上げて、垂れる。'),
      ),
      exhibit(
        'lightning.ts',
        135,
        'veer, repeat',
        both('Lightning', '稲妻'),
        both('Chains that zigzag.', 'ジグザグに走る列。'),
      ),
      exhibit(
        'prism.ts',
        320,
        'bounce',
        both('Prism', 'プリズム'),
        both('A rainbow off the walls.', '壁ではね返る虹。'),
      ),
      exhibit(
        'swallows.ts',
        250,
        'home',
        both('Swallows', 'つばめ'),
        both('They wheel round at you.', '旋回して追ってくる。'),
      ),
      exhibit(
        'bead-curtain.ts',
        400,
        'face, setSpeed',
        both('Bead curtain', '玉すだれ'),
        both('Placed, then dropped.', '並べてから落とす。'),
      ),
    ],
  },
  {
    title: both('3 · Bullets with a plan', '3・仕掛けのある弾'),
    exhibits: [
      SHOWPIECE,
      exhibit(
        'chrysanthemum.ts',
        255,
        'burst, become, vanish',
        both('Chrysanthemum', '菊花火'),
        both('Shell, stars, embers.', '開いて、火の粉になる。'),
      ),
      exhibit(
        'held-breath.ts',
        100,
        'freeze, aimAt',
        both('Held breath', '息をひそめて'),
        both('It stops, then it strikes.', '止まってから襲う。'),
      ),
      exhibit(
        'orrery.ts',
        150,
        'orbit, release',
        both('Orrery', '天球儀'),
        both('Wheels that let go.', '回る輪がほどける。'),
      ),
      exhibit(
        'comets.ts',
        125,
        'repeat, burst',
        both('Comets', 'ほうき星'),
        both('Bullets that fire bullets.', '弾が弾をまく。'),
      ),
      exhibit(
        'snowflake.xml',
        120,
        'BulletML',
        both('Snowflake', '雪の結晶'),
        both('Arms that grow twigs.', '枝から小枝が伸びる。'),
      ),
    ],
  },
  {
    title: both('4 · Lasers and bosses', '4・レーザーとボス'),
    exhibits: [
      exhibit(
        'lighthouse.ts',
        440,
        'beam',
        both('Lighthouse', '灯台'),
        both('A warning, then a sweep.', '予告線のあと、なぎ払う。'),
      ),
      exhibit('ribbons.ts', 185, 'laser', both('Ribbons', '羽衣'), both('Lasers that bend.', '曲がるレーザー。')),
      exhibit(
        'cats-cradle.ts',
        170,
        'spawn, beam',
        both('Cat’s cradle', 'あやとり'),
        both('Helpers string a star.', '子機が星を結ぶ。'),
      ),
      exhibit(
        'whirlpool.xml',
        400,
        'BulletML',
        both('Whirlpool', '渦潮'),
        both('Two top actions.', '二つの動作を同時に。'),
      ),
      exhibit('firebird.ts', 105, 'glide, laser', both('Firebird', '火の鳥'), both('Wings and a tail.', '翼と尾羽。')),
      exhibit(
        'grand-finale.ts',
        265,
        'yield*, run',
        both('Grand finale', '大玉'),
        both('A whole boss phase.', 'ボスの一幕をまるごと。'),
      ),
    ],
  },
];

export const GALLERY: readonly Exhibit[] = GRADES.flatMap(({ exhibits }) => exhibits);

/** What a new draft starts with. */
export const BLANKS: Record<Notation, string> = {
  typescript: FILES['./patterns/first-shot.ts'],
  bulletml: `<bulletml>
  <action label="top">
    <repeat>
      <times>999</times>
      <action>
        <fire><speed>2</speed><bullet/></fire>
        <wait>45</wait>
      </action>
    </repeat>
  </action>
</bulletml>
`,
};
