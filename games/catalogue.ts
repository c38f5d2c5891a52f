// The games that come with Tamaya, by id. Each is loaded when asked for, so that a command starts quickly.
export const catalogue = {
  fuse: () => Promise.all([import('./fuse/rules/index.ts'), import('./fuse/bots.ts')]),
  ember: () => Promise.all([import('./ember/rules/index.ts'), import('./ember/bots.ts')]),
  enfilade: () => Promise.all([import('./enfilade/rules/index.ts'), import('./enfilade/bots.ts')]),
  circles: () => Promise.all([import('./classics/circles/rules.ts'), import('./classics/circles/bots.ts')]),
  boss: () => Promise.all([import('./classics/boss/rules.ts'), import('./classics/boss/bots.ts')]),
  'machine-gun': () =>
    Promise.all([import('./classics/machine-gun/rules.ts'), import('./classics/machine-gun/bots.ts')]),
  cannons: () => Promise.all([import('./classics/cannons/rules.ts'), import('./classics/cannons/bots.ts')]),
};
