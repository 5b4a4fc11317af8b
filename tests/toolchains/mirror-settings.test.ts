import { expect, it } from 'vitest';
import { readMirrorSettings } from '../../src/toolchains/cargo/open-tool.js';
import { readModuleSettings } from '../../src/toolchains/go/open-tool.js';
import { buildSettingsXml } from '../../src/toolchains/maven/mirror-settings.js';
import { readRegistrySettings } from '../../src/toolchains/node/install/registry-settings.js';
import { temporaryDirectory, writeFiles } from '../support/directory.js';

it("copies the machine's mirrors into the sandbox without their credentials", async () => {
  const HOME = await temporaryDirectory();
  const mirror = `https://ci:${'hidden'}@example.com/mirror`;
  await writeFiles(HOME, {
    '.npmrc': `@shop:registry=${mirror}\n//example.com/:_authToken=hidden\n`,
    '.config/go/env': `GOPROXY=${mirror},direct\nGOAUTH=hidden\n`,
    '.cargo/config.toml': `source.own.registry = "sparse+${mirror}"\nregistries.own.token = "hidden"\n`,
    '.m2/settings.xml': `<settings><servers><server><password>hidden</password></server></servers>
      <mirrors><mirror><mirrorOf>*</mirrorOf><url>${mirror}</url></mirror></mirrors></settings>`,
  });
  const env = { HOME, NPM_CONFIG__AUTH: 'hidden' };

  const restated = [
    JSON.stringify([...(await readRegistrySettings(env))]),
    JSON.stringify(await readModuleSettings(env)),
    await readMirrorSettings(env),
    await buildSettingsXml(env, '/repository'),
  ];

  for (const text of restated) {
    expect(text).toContain('https://example.com/mirror');
    expect(text).not.toContain('hidden');
  }
});
