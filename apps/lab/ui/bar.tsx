import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { download } from 'tamaya/browser';
import icon from '../../arcade/icon.svg';
import { fileOf, fileStem } from '../documents/files.ts';
import type { Lab } from '../lab.ts';
import { photograph } from '../picture/posters.ts';
import { text } from './strings.ts';
import { Button, Icon, type LabProps } from './widgets.tsx';

export type DialogName = 'gallery' | 'drafts' | 'link';

export function saveFile({ desk }: Lab): void {
  const file = fileOf(desk.sheet);
  download(file.name, file.type, file);
}

async function savePicture(lab: Lab): Promise<void> {
  const { picture } = lab.session.rehearsal;
  if (!picture) return;
  const name = `${fileStem(lab.desk.sheet.name)}-${Math.ceil(picture.time)}.png`;
  const png = await photograph(picture, lab.session.extras).catch(() => null);
  if (png) download(name, png.type, png);
  else lab.tell({ words: text.noWebGL });
}

/** The bar along the top: the way back to the arcade, and what can be done with a whole pattern. */
export function Bar({ lab, onDialog }: LabProps & { onDialog(name: DialogName): void }): VNode {
  const { say, language } = lab;
  const picker = useRef<HTMLInputElement>(null);
  const other = language === 'en' ? 'ja' : 'en';
  return (
    <header class="lab-bar">
      <a class="lab-button lab-home" href={`index.html?lang=${language}`} title={say(text.arcade)}>
        <Icon name="back" />
        <img src={icon} alt="" />
        <span>{say(text.arcade)}</span>
      </a>
      <h1 class="enamel">{say(text.title)}</h1>
      <nav aria-label={say(text.tools)}>
        <Button label={say(text.gallery)} icon="gallery" onPress={() => onDialog('gallery')} />
        <Button label={say(text.drafts)} icon="drafts" onPress={() => onDialog('drafts')} />
        <Button label={say(text.open)} icon="open" onPress={() => picker.current?.click()} />
        <Button label={say(text.save)} icon="save" onPress={() => saveFile(lab)} />
        <Button label={say(text.link)} icon="link" onPress={() => onDialog('link')} />
        <Button
          label={say(text.picture)}
          icon="picture"
          isDisabled={!lab.session.rehearsal.picture}
          onPress={() => void savePicture(lab)}
        />
        <span lang={other}>
          <Button label={say(text.otherLanguage)} icon="language" onPress={() => lab.setLanguage(other)} />
        </span>
      </nav>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ currentTarget: input }) => {
          void lab.openFiles([...(input.files ?? [])]);
          input.value = '';
        }}
      />
    </header>
  );
}
