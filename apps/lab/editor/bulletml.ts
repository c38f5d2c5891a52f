// BulletML in the editor, completing each element only where it may stand.
import { type AttrSpec, type ElementSpec, xml } from '@codemirror/lang-xml';
import type { Extension } from '@codemirror/state';

const label: AttrSpec = { name: 'label' };
const type = (...values: string[]): AttrSpec => ({ name: 'type', values });
const change = type('absolute', 'relative', 'sequence');
const ACTIONS = ['action', 'actionRef'];
const COMMANDS = ['repeat', 'fire', 'fireRef', 'changeSpeed', 'changeDirection', 'accel', 'wait', 'vanish', ...ACTIONS];

const elements: ElementSpec[] = [
  {
    name: 'bulletml',
    top: true,
    children: ['action', 'bullet', 'fire'],
    attributes: [type('none', 'vertical', 'horizontal')],
  },
  { name: 'action', children: COMMANDS, attributes: [label] },
  { name: 'bullet', children: ['direction', 'speed', ...ACTIONS], attributes: [label] },
  { name: 'fire', children: ['direction', 'speed', 'bullet', 'bulletRef'], attributes: [label] },
  { name: 'repeat', children: ['times', ...ACTIONS] },
  { name: 'changeDirection', children: ['direction', 'term'] },
  { name: 'changeSpeed', children: ['speed', 'term'] },
  { name: 'accel', children: ['horizontal', 'vertical', 'term'] },
  { name: 'direction', children: [], attributes: [type('aim', 'absolute', 'relative', 'sequence')] },
  ...['speed', 'horizontal', 'vertical'].map((name) => ({ name, children: [], attributes: [change] })),
  ...['actionRef', 'bulletRef', 'fireRef'].map((name) => ({ name, children: ['param'], attributes: [label] })),
  ...['wait', 'times', 'term', 'param', 'vanish'].map((name) => ({ name, children: [] })),
];

export const bulletml: Extension = xml({ elements });
