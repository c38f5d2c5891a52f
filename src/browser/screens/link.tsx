import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { STRINGS } from '../text/strings.ts';
import type { Words } from '../text/words.ts';
import { useView } from './context.ts';
import { Button } from './widgets.tsx';

/** A link with a button that copies it. Where the clipboard is refused, it is selected to be copied by hand. */
export function LinkToCopy({ link, label }: { link: string; label: Words }): VNode {
  const { t } = useView();
  const field = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState<Words>('');
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setNews(STRINGS.copied);
    } catch {
      field.current?.select();
      setNews(STRINGS.copyByHand);
    }
  }
  return (
    <div class="pairs copier">
      <input
        ref={field}
        class="link"
        readOnly
        value={link}
        aria-label={t(label)}
        onFocus={() => field.current?.select()}
      />
      <Button label={STRINGS.copyLink} onPress={copy} />
      <p role="status">{t(news)}</p>
    </div>
  );
}
