const KIB = 1024;
const MIB = 1024 * KIB;
const GIB = 1024 * MIB;

/** What one command may use. Unconfined, only the limits on output apply. */
export interface Limits {
  /** Resident, in all its processes together. One process may reserve twice as much. */
  readonly memoryBytes: number;
  /** Threads count too. */
  readonly processes: number;
  /** The size of any one file. */
  readonly fileBytes: number;
  /** A command that prints more is ended. */
  readonly outputBytes: number;
  /** How much of the output is returned: a quarter from its start, the rest from its end. */
  readonly keptOutputBytes: number;
}

export const DEFAULT_LIMITS: Limits = {
  memoryBytes: 4 * GIB,
  processes: 1024,
  fileBytes: 2 * GIB,
  outputBytes: 64 * MIB,
  keptOutputBytes: 256 * KIB,
};
