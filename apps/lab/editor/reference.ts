/** An export of `tamaya`, or a member of one of its types. */
export interface Entry {
  readonly name: string;
  readonly signature: string;
  readonly doc: string;
  readonly isType?: boolean;
  /** The name of its type, or of the type that it returns. */
  readonly gives?: string;
  /** For a function: each parameter's type, by name or by its members. */
  readonly takes?: readonly (string | readonly Entry[])[];
}

/** The engine's API, which the build reads from its source. */
export interface Reference {
  readonly exports: readonly Entry[];
  /** The members of each interface and class. */
  readonly types: Readonly<Record<string, readonly Entry[] | undefined>>;
}
