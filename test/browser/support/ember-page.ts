// Runs in the page: Ember's own cabinet, with a window onto the world that is being played.
import { arcade } from 'tamaya/browser';
import ember from '../../../games/ember/cabinet.ts';

function hint(world) {
  window.world = world;
  return ember.hint(world);
}

arcade([{ ...ember, hint }]);
