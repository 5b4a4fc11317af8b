import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { temporaryDirectory } from '../../../support/directory.js';

const HELPER = fileURLToPath(
  new URL('../../../../src/toolchains/node/install/codecraft_packages.cjs', import.meta.url),
);

const lockWith = (mirror: string) => `a@1:
  resolved "${mirror}/a/-/a-1.tgz#12"
  integrity sha512-a
"@scope/b@1":
  resolved "${mirror}/@scope/b/-/b-1.tgz"
  integrity sha512-b
  "resolved": "${mirror}/c/-/c-1.tgz",
  "integrity": "sha512-c"
unhashed@1:
  resolved "https://mirror.example/npm/unhashed/-/unhashed-1.tgz"
elsewhere@1:
  resolved "https://other.example/elsewhere/-/elsewhere-1.tgz"
  integrity sha512-d
`;

it("moves a lock file's hashed packages from one host to the registry, and back", async () => {
  const original = lockWith('https://mirror.example/npm');
  const file = join(await temporaryDirectory({ lock: original }), 'lock');

  await execa('node', [HELPER, 'replaceHost', 'mirror.example', 'https://own.example', file]);
  expect(await readFile(file, 'utf8')).toBe(lockWith('https://own.example'));
  await execa('node', [HELPER, 'restore', file]);
  expect(await readFile(file, 'utf8')).toBe(original);
});
