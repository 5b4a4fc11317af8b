import { posix } from 'node:path';
import { z } from 'zod';
import { SIDES } from './code-access.js';

export const NO_SUCH_FILE =
  'There is no such file, or it is one that you may not see: ignored, generated, vendored or data.';

export const pathInput = z
  .string()
  .transform((path) => posix.normalize(path.trim()).replace(/^\.\/?$|\/$/, ''));
export const sideInput = z
  .enum(SIDES)
  .nullish()
  .transform((side) => side ?? 'head');
/** A page or a line. */
export const positionInput = z
  .int()
  .nullish()
  .transform((position) => (position && position > 0 ? position : undefined));
