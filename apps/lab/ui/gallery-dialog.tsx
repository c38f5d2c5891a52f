import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { NoWebGLError } from 'tamaya/browser';
import { GALLERY, GRADES } from '../gallery/index.ts';
import { printPosters } from '../picture/posters.ts';
import { Dialog, type LabProps } from './widgets.tsx';

/** Posters are printed once, when the gallery is first opened. */
const posters = new Map<string, string>();
let isStarted = false;
let showPosters: () => void;

export function GalleryDialog({ lab, onClose }: LabProps & { onClose(): void }): VNode {
  const { say, desk, session } = lab;
  const [, setPrinted] = useState(posters.size);
  useLayoutEffect(() => {
    session.drive((transport) => transport.pause());
    showPosters = () => setPrinted(posters.size);
    if (isStarted) return;
    isStarted = true;
    printPosters(GALLERY, ({ id }, address) => {
      posters.set(id, address);
      showPosters();
    }).catch((error) => error instanceof NoWebGLError || reportError(error));
  }, []);

  return (
    <Dialog lab={lab} name="gallery" onClose={onClose}>
      {GRADES.map(({ title, exhibits }) => (
        <section key={exhibits[0].id}>
          <h3>{say(title)}</h3>
          <ul class="lab-exhibits">
            {exhibits.map((exhibit) => (
              <li key={exhibit.id}>
                <button
                  type="button"
                  aria-current={desk.origin.type === 'gallery' && desk.origin.id === exhibit.id}
                  onClick={() => {
                    lab.openExhibit(exhibit);
                    onClose();
                  }}
                >
                  <span class="lab-poster">
                    {posters.has(exhibit.id) && <img src={posters.get(exhibit.id)} alt="" />}
                  </span>
                  <b>{say(exhibit.title)}</b>
                  <span>{say(exhibit.blurb)}</span>
                  <code lang="en">{exhibit.shows}</code>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
