import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readIndexSettings } from '../../../src/toolchains/python/install/index-settings.js';
import { withoutCredentials } from '../../../src/workspace/network-settings.js';
import { temporaryDirectory } from '../../support/directory.js';

it("merges pip's files, uv's file and the environment variables", async () => {
  const HOME = await temporaryDirectory({
    '.config/pip/pip.conf':
      '[global]\nindex_url = https://old.example.com\ncert = /ca.pem\n' +
      '[install]\ntrusted-host =\n  a.example.com\n  b.example.com\n',
    '.config/uv/uv.toml': '[[index]]\nurl = "https://extra.example.com"\n',
  });

  const settings = await readIndexSettings({
    HOME,
    PIP_INDEX_URL: 'https://new.example.com',
    https_proxy: 'ci:made-up@proxy.example.com:3128',
    UV_INDEX_OURS_PASSWORD: 'made-up',
  });

  expect(settings).toMatchObject({
    defaultIndex: 'https://new.example.com',
    extraIndexes: expect.arrayContaining(['https://extra.example.com']),
    trustedHosts: ['a.example.com', 'b.example.com'],
    caBundle: '/ca.pem',
    variables: { https_proxy: 'proxy.example.com:3128' },
  });
  expect(JSON.stringify(settings)).not.toContain('made-up');
});

it('leaves an address with no credentials as it is', () => {
  const address = 'https://example.com:8443/@team/simple/';
  expect(withoutCredentials(address)).toBe(address);
});

it('removes a password, whatever characters it contains', () => {
  const property = fc.property(fc.string(), (password) => {
    const address = `https://ci:!${password}!@example.com/simple?token=x`;
    expect(withoutCredentials(address)).toBe('https://example.com/simple');
  });
  fc.assert(property, { seed: 1 });
});
