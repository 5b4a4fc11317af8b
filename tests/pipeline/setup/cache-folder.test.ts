import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openCacheFolder } from '../../../src/pipeline/setup/cache-folder.js';
import { temporaryDirectory } from '../../support/directory.js';

it('uses a temporary folder only when the default one cannot be created', async () => {
  const home = await temporaryDirectory({ file: '' });
  const blocked = join(home, 'file');

  const borrowed = await openCacheFolder(undefined, { HOME: blocked });
  expect(existsSync(borrowed.path)).toBe(true);
  await borrowed.dispose();

  await expect.poll(() => existsSync(borrowed.path), { timeout: 30_000 }).toBe(false);
  expect(await openCacheFolder(undefined, { HOME: home })).toMatchObject({
    path: join(home, '.cache/codecraft'),
  });
  expect(await openCacheFolder(blocked, { HOME: home })).toMatchObject({ path: blocked });
});
