// A tiny game, effect and tune whose sound is easy to predict.
import { bullet, kit } from 'tamaya';
import { stockDrums, stockInstruments, tune } from 'tamaya/browser';

const { actor, game } = kit();

export const Ship = actor('ship');
export const Foe = actor('foe', { radius: 10 });
export const Giant = actor('giant', { radius: 60 });
export const Pellet = bullet('pellet', {});
export const Gem = bullet('gem', { item: true });
export const toy = game({ id: 'toy', field: [400, 400], player: Ship });

export function beep(options, seconds = 0.1) {
  return { layers: [{ wave: 'sine', hz: 523, hold: seconds, decay: 0.02 }], ...options };
}

/** One bar that lasts a second. */
export const scale = tune({
  bpm: 240,
  key: 'D minor',
  parts: {
    lead: { sound: stockInstruments.lead, volume: -8, reverb: 0 },
    hat: { sound: stockDrums.hat, volume: -18, danger: 0.5, reverb: 0 },
  },
  sections: [{ chords: 'Dm', lead: 'D4 E4 F4 G4', hat: 'xx' }],
});

/** A bar of two notes, both `seconds` long, so that the tune can be told by its buffers. */
export function drone(key, seconds) {
  const sound = (hz) => [{ wave: 'sine', hz, hold: seconds - 0.032, decay: 0.02 }];
  return tune({ bpm: 240, key, parts: { pipe: { sound } }, sections: [{ chords: 'C', pipe: 'C4 G4' }] });
}

/** Counts the sounds that have been rendered from now on, and lets a test wait for them. */
export function watchRenders() {
  const { startRendering } = OfflineAudioContext.prototype;
  const watcher = {
    count: 0,
    async reach(count) {
      while (watcher.count < count) await new Promise((resolve) => setTimeout(resolve, 5));
    },
  };
  OfflineAudioContext.prototype.startRendering = async function () {
    const buffer = await startRendering.call(this);
    // The recording itself is in stereo.
    if (buffer.numberOfChannels === 1) watcher.count++;
    return buffer;
  };
  return watcher;
}

/** Resolves once the next sound file has been decoded or refused, and the mixer has heard of it. */
export function nextDecoding() {
  const { decodeAudioData } = BaseAudioContext.prototype;
  return new Promise((resolve) => {
    BaseAudioContext.prototype.decodeAudioData = function (bytes) {
      BaseAudioContext.prototype.decodeAudioData = decodeAudioData;
      return decodeAudioData.call(this, bytes).finally(() => setTimeout(resolve));
    };
  });
}
