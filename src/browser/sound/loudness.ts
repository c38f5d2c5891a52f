/** Every sound's loudest tenth of a second is brought to this RMS, so that volumes in decibels compare. */
const LOUDNESS = 0.2;

/** Brings a sound to the standard loudness, and fades its last `closing` seconds. Its channels count together. */
export function level(buffer: AudioBuffer, closing: number): void {
  const { length, sampleRate, numberOfChannels } = buffer;
  const channels = Array.from({ length: numberOfChannels }, (_, channel) => buffer.getChannelData(channel));
  const window = Math.round(sampleRate / 10);
  let energy = 0;
  let most = 0;
  for (let i = 0; i < length; i++) {
    for (let channel = 0; channel < numberOfChannels; channel++) {
      const samples = channels[channel];
      energy += samples[i] * samples[i];
      if (i >= window) energy -= samples[i - window] * samples[i - window];
    }
    if (energy > most) most = energy;
  }
  const scale = most > 0 ? LOUDNESS / Math.sqrt(most / window) : 0;
  const fading = closing * sampleRate;
  for (const samples of channels) {
    for (let i = 0; i < length; i++) samples[i] *= scale;
    for (let left = 0; left < Math.min(fading, length); left++) samples[length - 1 - left] *= left / fading;
  }
}
