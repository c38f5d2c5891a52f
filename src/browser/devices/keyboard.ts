import { Switches } from './switches.ts';

/** Keys by position. */
export class Keyboard extends Switches<string> {
  override release(code: string): void {
    // macOS sends no key-up for a key that is released while Command is down.
    if (code === 'MetaLeft' || code === 'MetaRight') this.releaseAll();
    else super.release(code);
  }
}
