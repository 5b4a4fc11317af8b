import { expect, it } from 'vitest';
import { readModuleSettings } from '../../../src/project/go/install.js';
import { restateSettings } from '../../../src/project/maven/settings.js';
import { readOptions } from '../../../src/project/node/frameworks.js';
import { parseManifest } from '../../../src/project/node/manifest.js';
import { findFramework } from '../../../src/project/node/script.js';
import { readRegistrySettings } from '../../../src/project/node/settings.js';
import { temporaryDirectory, writeFiles } from '../../support/directory.js';

it("takes the machine's mirrors into the sandbox, and none of their credentials", async () => {
  const HOME = await temporaryDirectory();
  const mirror = `https://ci:${'hidden'}@example.com/mirror`;
  await writeFiles(HOME, {
    '.npmrc': `@shop:registry=${mirror}\n//example.com/:_authToken=hidden\n`,
    '.config/go/env': `GOPROXY=${mirror},direct\nGOAUTH=hidden\n`,
    '.m2/settings.xml': `<settings><servers><server><password>hidden</password></server></servers>
      <mirrors><mirror><mirrorOf>*</mirrorOf><url>${mirror}</url></mirror></mirrors></settings>`,
  });
  const env = { HOME, NPM_CONFIG__AUTH: 'hidden' };

  const restated = [
    JSON.stringify([...(await readRegistrySettings(env))]),
    JSON.stringify(await readModuleSettings(env)),
    await restateSettings(env, '/repository'),
  ];

  for (const text of restated) {
    expect(text).toContain('https://example.com/mirror');
    expect(text).not.toContain('hidden');
  }
});

it.each([
  [
    { test: 'vitest run -c unit.ts --reporter dot src' },
    { framework: 'vitest', options: ['-c', 'unit.ts'] },
  ],
  [
    { test: 'node --experimental-vm-modules node_modules/jest/bin/jest.js --watch' },
    { program: ['jest'], options: [], variables: { NODE_OPTIONS: ' --experimental-vm-modules' } },
  ],
  [
    {
      pretest: 'eslint . && tsc --noEmit && tsc',
      test: 'yarn unit',
      unit: 'c8 node --import tsx --test "t/*.ts"',
    },
    { program: ['node'], builds: ['tsc'], options: ['--import', 'tsx'], filters: ['t/*.ts'] },
  ],
  [
    { test: 'CI=1 react-scripts test' },
    { program: ['react-scripts', 'test'], variables: { CI: '1' } },
  ],
  [{ test: 'npm test' }, undefined],
])('reads how the scripts %j start the tests', (scripts, expected) => {
  const script = findFramework(parseManifest(JSON.stringify({ scripts })));

  expect([script && { ...script, ...readOptions(script) }]).toMatchObject([expected]);
});
