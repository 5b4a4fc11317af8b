import { DISK_FULL_REMEDY } from '../core/errors.js';
import { DEFAULT_DISK_GIB, DiskLimitError, type SandboxLimits } from '../core/ports/sandbox.js';

const KIB = 1024;
const MIB = 1024 * KIB;
const GIB = 1024 * MIB;

export const DEFAULT_LIMITS: SandboxLimits = {
  memoryBytes: 4 * GIB,
  processes: 1024,
  fileBytes: 2 * GIB,
  diskBytes: DEFAULT_DISK_GIB * GIB,
  outputBytes: 64 * MIB,
  keptOutputBytes: 256 * KIB,
};

export type DiskEnding = 'disk-limit' | 'disk-full';

export function diskLimitError(code: DiskEnding, { diskBytes }: SandboxLimits): DiskLimitError {
  if (code === 'disk-full') {
    const message = 'The sandbox was stopped because the disk was almost full.';
    return new DiskLimitError({ code, message, remedy: DISK_FULL_REMEDY });
  }
  const limit = Number((diskBytes / GIB).toPrecision(6));
  return new DiskLimitError({
    code,
    message: `The sandbox's files passed the disk limit of ${limit} GiB, so it was stopped.`,
    remedy: 'Raise `max-disk-gb`, or have the install and the tests write less.',
  });
}
