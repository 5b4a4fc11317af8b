import { fileURLToPath } from 'node:url';
import { createLogger } from '../../src/core/ports/log.js';
import { openToolbox, type Toolbox } from '../../src/workspace/toolbox.js';

/** Shared by all tests and kept between runs, so that each tool is downloaded once. */
export const TEST_CACHE_DIR = fileURLToPath(new URL('../../.cache/codecraft', import.meta.url));

/** The environment of a machine that cannot reach conda-forge. */
export const NO_CONDA = { CODECRAFT_CONDA_CHANNEL: 'file:///nonexistent' };

export const SILENT_LOG = createLogger(
  () => {},
  (text) => text,
);

export function testToolbox(): Toolbox {
  return openToolbox({ cacheDir: TEST_CACHE_DIR, env: process.env, log: SILENT_LOG });
}
