// Modules that scripts/lab-modules.mjs makes during the build.

declare module 'virtual:lab-worker' {
  /** worker/main.ts, as one script. */
  const code: string;
  export default code;
}

declare module 'virtual:lab-reference' {
  const reference: import('./editor/reference.ts').Reference;
  export default reference;
}
