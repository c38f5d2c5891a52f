// Two small games that use every overlay between them, as options for `cabinet`.
import { button, command, kit, stick } from 'tamaya';

const both = (en, ja) => ({ en, ja });

const offers = kit({
  input: { move: stick(), fire: button(), take: command({ gift: ['coin', 'gem', 'crown'] }) },
  state: { score: 0, gifts: [], shots: 0 },
});
const WORTH = { coin: 1, gem: 10, crown: 100 };
const GIFT_NAMES = { coin: both('Coin', '硬貨'), gem: both('Gem', '宝石'), crown: both('Crown', '王冠') };

/** A hint until tick 30, cards until one is picked or tick 630, and a story for 60 ticks. */
export const gifts = {
  rules: offers.game({
    id: 'gifts',
    field: [400, 300],
    update(w) {
      if (w.input.fire.pressed) w.state.shots++;
      for (const { gift } of w.input.take) {
        w.state.gifts.push(gift);
        w.state.score += WORTH[gift];
        w.cue('gift', undefined, WORTH[gift]);
      }
    },
    phases: [
      { name: 'lesson', timeout: 30 },
      { name: 'offer', timeout: 600, until: (w) => w.state.gifts.length > 0 },
      { name: 'ending', timeout: 60 },
    ],
  }),
  title: both('Gifts', '贈り物'),
  phaseName: () => undefined,
  hint: ({ phase }) => (phase.name === 'lesson' ? { text: both('Shoot', '撃て'), control: 'fire' } : undefined),
  gauge: ({ phase }) => ({ label: both('Boss', 'ボス'), value: 5, max: 9, bars: 2, secondsLeft: phase.timeLeft / 60 }),
  story: ({ phase }) => (phase.name === 'ending' ? { lines: [both('<b>The end</b>', 'おしまい')] } : undefined),
  banners: { gift: ({ value }) => ({ text: `+${value}` }) },
  choice({ phase }) {
    if (phase.name !== 'offer') return undefined;
    const options = Object.entries(GIFT_NAMES).map(([gift, label]) => ({
      label,
      text: both(`Worth ${WORTH[gift]}`, `${WORTH[gift]}点`),
      input: { take: [{ gift }] },
    }));
    return { title: both('Take one', '一つ選ぶ'), secondsLeft: phase.timeLeft / 60, options };
  },
};

const yards = kit({
  input: {
    orders: command({
      verb: ['hut', 'keep', 'raise', 'move', 'sell', 'near', 'far', 'call'],
      tile: [0, 149],
      to: [0, 149],
    }),
  },
  state: { score: 0, gold: 100, lives: 3, calls: 0, huts: {} },
});
const PRICES = { hut: 30, keep: 500, raise: 20, sell: -10 };
export const numbered = ({ column, row }) => row * 10 + column;

function obey(w, { verb, tile, to }) {
  const { state } = w;
  const hut = state.huts[tile];
  // The board does not know of this rule, so only a cue can tell of it.
  if (verb === 'hut' && tile === 0) return w.cue('refused');
  state.gold -= PRICES[verb] ?? 0;
  if (verb === 'hut') state.huts[tile] = { storeys: 1, aim: 'near' };
  if (verb === 'raise') hut.storeys++;
  if (verb === 'near' || verb === 'far') hut.aim = verb;
  if (verb === 'move') state.huts[to] = hut;
  if (verb === 'move' || verb === 'sell') delete state.huts[tile];
  if (verb === 'call') state.calls++;
}

function action({ state }, verb, label, tile = 0) {
  const refusal = PRICES[verb] > state.gold ? both('Too dear', '資金不足') : undefined;
  return { name: verb, label, cost: PRICES[verb], refusal, input: { orders: [{ verb, tile, to: 0 }] } };
}

function aimed(w, verb, label, from) {
  const { input: _, ...face } = action(w, verb, label);
  const at = (place) => ({
    input: { orders: [{ verb, tile: from ?? numbered(place), to: numbered(place) }] },
    refusal: w.state.huts[numbered(place)] && both('Taken', '使用中'),
    facts: [{ label: both('Tile', 'マス'), value: numbered(place) }],
    preview: (pen) => pen.circle(12, { x: 40 * place.column + 20, y: 40 * place.row + 20, tint: '#00ff00' }),
  });
  return { ...face, at };
}

/** Three waves of 600 ticks, then endless play, which scores a point a tick and ends when its lives have drained. */
export const yard = {
  rules: yards.game({
    id: 'yard',
    field: [400, 600],
    difficulties: ['easy', 'normal', 'lunatic'],
    levels: ['meadow', 'marsh'],
    update(w) {
      for (const order of w.input.orders) obey(w, order);
      w.state.score += w.level === 'marsh' ? 2 : 1;
    },
    phases: ['one', 'two', 'three'].map((name) => ({ name, timeout: 600 })),
    endless: { name: 'endless', update: (w) => w.phase.age % 200 === 0 && --w.state.lives === 0 && w.end('lost') },
  }),
  title: both('Yard', '庭'),
  retry: true,
  levels: {
    meadow: { title: both('Meadow', '草原'), blurb: both('Dry', '乾いた土地') },
    marsh: { title: both('Marsh', '沼') },
  },
  stars: ({ state }) => state.lives - state.calls,
  phaseName: (name, index) => (name === 'two' ? undefined : both(`Wave ${index + 1}`, `第${index + 1}波`)),
  panel: [{ label: both('Gold', '資金'), value: ({ state }) => state.gold }],
  board: {
    tile: 40,
    palette: (w) => [aimed(w, 'hut', both('Hut', '小屋')), aimed(w, 'keep', both('Keep', '砦'))],
    inspect(w, place) {
      const tile = numbered(place);
      const hut = w.state.huts[tile];
      const aim = (verb, label) => ({ ...action(w, verb, label, tile), isOn: hut.aim === verb });
      return (
        hut && {
          title: both('Hut', '小屋'),
          facts: [{ label: both('Storeys', '階数'), value: hut.storeys }],
          actions: [
            action(w, 'raise', both('Raise', '増築'), tile),
            {
              name: 'aim',
              label: both('Aim', '狙い'),
              options: [aim('near', both('Near', '近く')), aim('far', both('Far', '遠く'))],
            },
            aimed(w, 'move', both('Move', '移動'), tile),
            action(w, 'sell', both('Sell', '売却'), tile),
          ],
        }
      );
    },
    forecast: (w) => ({
      title: both('Next', '次'),
      groups: [{ label: both('Crows', 'カラス'), count: 7 }],
      call: action(w, 'call', both('Call', '呼ぶ')),
    }),
    refused: ({ name }) => (name === 'refused' ? both('Holy ground', '聖域') : undefined),
  },
};
