/** Keys or buttons. A press that ends between two ticks still counts for one. */
export class Switches<Code> {
  private readonly held = new Set<Code>();
  private readonly tapped = new Set<Code>();

  press(code: Code): void {
    this.held.add(code);
    this.tapped.add(code);
  }

  release(code: Code): void {
    this.held.delete(code);
  }

  releaseAll(): void {
    this.held.clear();
  }

  isDown(code: Code): boolean {
    return this.held.has(code) || this.tapped.has(code);
  }

  /** Forgets presses that are over: a tick has seen them, or they were meant for a menu. */
  settle(): void {
    this.tapped.clear();
  }
}
