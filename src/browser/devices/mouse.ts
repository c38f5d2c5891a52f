import type { Point } from '../../index.ts';
import { Switches } from './switches.ts';

/** The mouse's buttons, and its place in the field's pixels. */
export class Mouse extends Switches<number> {
  private latest: Point | undefined = undefined;
  private pressedAt: Point | undefined = undefined;

  /** Where it points, or `undefined` while it is not steering. The tick that sees a click sees it where it was made. */
  get place(): Point | undefined {
    return this.pressedAt ?? this.latest;
  }

  moveTo(place: Point): void {
    this.latest = place;
  }

  /** Stops steering until it is moved again. */
  letGo(): void {
    this.latest = undefined;
  }

  override press(button: number): void {
    super.press(button);
    this.pressedAt ??= this.latest;
  }

  override settle(): void {
    super.settle();
    this.pressedAt = undefined;
  }
}
