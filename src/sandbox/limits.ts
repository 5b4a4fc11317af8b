import type { Limits } from '../core/sandbox.js';

const KIB = 1024;
const MIB = 1024 * KIB;
const GIB = 1024 * MIB;

export const DEFAULT_LIMITS: Limits = {
  memoryBytes: 4 * GIB,
  processes: 1024,
  fileBytes: 2 * GIB,
  outputBytes: 64 * MIB,
  keptOutputBytes: 256 * KIB,
};
