/** Milliseconds, for the worker's own use within a tick, where `performance.now` is refused to the pattern. */
export const now = performance.now.bind(performance);
