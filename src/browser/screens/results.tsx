import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { withQuery } from '../shell/address.ts';
import type { Machine } from '../shell/machine.ts';
import type { RunRecord } from '../store/format.ts';
import { STRINGS } from '../text/strings.ts';
import { numeral, type Words } from '../text/words.ts';
import { useView } from './context.ts';
import { duration, reached } from './records.tsx';
import { Button, Facts, Menu, SheetButton } from './widgets.tsx';

export function Results({ machine, record, isBest }: { machine: Machine; record: RunRecord; isBest: boolean }): VNode {
  const { shell, t } = useView();
  const { cabinet } = machine;
  const { game, seed, difficulty, outcome } = record;
  const field = useRef<HTMLInputElement>(null);
  const [copyNews, setCopyNews] = useState<Words>('');
  const link = withQuery(location.href, {
    game,
    seed,
    difficulty: cabinet.rules.difficulties.length > 0 ? difficulty : undefined,
  });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopyNews(STRINGS.copied);
    } catch {
      field.current?.select();
      setCopyNews(STRINGS.copyByHand);
    }
  }
  const facts: [Words, Words | undefined][] = [
    [STRINGS.time, duration(record)],
    [STRINGS.reached, outcome === 'lost' ? reached(cabinet, record) : undefined],
    [STRINGS.seed, String(seed)],
  ];
  return (
    <Menu kind={machine.isHandsOff ? 'scrim results hands-off' : 'scrim results'}>
      <div class={`plate dialog ${outcome}`}>
        <div class="stack">
          <h1 class="enamel">{t(STRINGS[outcome])}</h1>
          {cabinet.scored && (
            <p class="total">
              <span>{t(STRINGS.score)}</span>
              <b>{numeral(record.score)}</b>
              {isBest ? (
                <strong>{t(STRINGS.newBest)}</strong>
              ) : (
                <span>{`${t(STRINGS.highScore)} ${numeral(machine.highScore)}`}</span>
              )}
            </p>
          )}
          <Facts facts={facts.flatMap(([label, value]) => (value ? [[label, value] as const] : []))} />
        </div>
        <div class="stack">
          <Button primary label={STRINGS.retry} onPress={() => shell.play()} />
          <div class="pairs">
            {cabinet.scored && <SheetButton sheet="records" />}
            <Button label={STRINGS.toTitle} onPress={() => shell.showTitle()} />
            <input
              ref={field}
              class="link"
              readOnly
              value={link}
              aria-label={t(STRINGS.link)}
              onFocus={() => field.current?.select()}
            />
            <Button label={STRINGS.copyLink} onPress={copy} />
          </div>
          <p role="status">{t(copyNews)}</p>
        </div>
      </div>
    </Menu>
  );
}
