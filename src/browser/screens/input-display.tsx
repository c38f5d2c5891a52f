import type { VNode } from 'preact';
import type { ButtonState, Point, Run } from '../../index.ts';
import type { Cabinet } from '../cabinet.ts';
import { REPLAY_STRINGS } from '../text/replay-strings.ts';
import { labelFor } from '../text/words.ts';
import { useView } from './context.ts';

/** The latest tick's input, in a corner of the field. */
export function InputDisplay({ cabinet: { scheme }, run: { game, world } }: { cabinet: Cabinet; run: Run }): VNode {
  const { t } = useView();
  const commands = Object.keys(game.input).filter((name) => game.input[name].type === 'command');
  const lamps = [
    ...scheme.buttons.map(({ name, label }) => ({ label, isLit: (world.input[name] as ButtonState).held })),
    ...commands.map((name) => ({ label: labelFor(name), isLit: (world.input[name] as readonly object[]).length > 0 })),
  ];
  return (
    <div class="inputs" role="img" aria-label={t(REPLAY_STRINGS.inputs)}>
      {scheme.axes.map(({ name, type }) => {
        const { x, y } = world.input[name] as Point;
        const [across, down] = type === 'stick' ? [0.5 + x / 2, 0.5 + y / 2] : [x / world.width, y / world.height];
        return <span class={`axis ${type}`} style={{ '--x': across, '--y': down }} />;
      })}
      {lamps.map(({ label, isLit }) => (
        <kbd class={isLit ? 'lit' : undefined}>{t(label)}</kbd>
      ))}
    </div>
  );
}
