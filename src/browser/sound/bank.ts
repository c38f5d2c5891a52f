import type { Recipe } from './layers.ts';
import { decode } from './recording.ts';

/** The rendered and decoded sounds. They need no AudioContext, so they can be ready before the player's first gesture. */
export class Bank {
  private readonly buffers = new Map<Recipe, AudioBuffer>();
  private wanted = new Set<Recipe>();

  /** A sound's buffer, once it has been rendered. */
  get(recipe: Recipe): AudioBuffer | undefined {
    return this.buffers.get(recipe);
  }

  /**
   * Forgets all other sounds and makes these in order, each in a task of its own. A later call takes over. If any
   * fails, it makes the rest and then rejects.
   */
  async fill(recipes: readonly Recipe[]): Promise<void> {
    const wanted = new Set(recipes);
    this.wanted = wanted;
    for (const recipe of this.buffers.keys()) if (!wanted.has(recipe)) this.buffers.delete(recipe);
    if (wanted.size === 0 || typeof OfflineAudioContext === 'undefined') return;
    // Tone loads after the page has started, and without its greeting in the console.
    await new Promise((resolve) => setTimeout(resolve));
    Object.assign(globalThis, { TONE_SILENCE_LOGGING: true });
    const { render } = await import('./synthesis.ts');
    const failures: unknown[] = [];
    for (const recipe of wanted) {
      if (this.wanted !== wanted) return;
      if (this.buffers.has(recipe)) continue;
      try {
        const buffer = await ('file' in recipe ? decode(recipe) : render(recipe));
        if (this.wanted.has(recipe)) this.buffers.set(recipe, buffer);
      } catch (error) {
        failures.push(error);
      }
    }
    if (failures.length > 0 && this.wanted === wanted) throw failures[0];
  }
}
