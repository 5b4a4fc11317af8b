import { inspect } from 'node:util';
import { expect, it } from 'vitest';
import { proxyFor } from '../../src/http/proxy.js';
import { createRunContext } from '../../src/pipeline/setup/run-context.js';

const BOTH = { HTTP_PROXY: 'http://plain.test:1', HTTPS_PROXY: 'http://secure.test:2' };

it.each([
  ['https://a.test', BOTH, 'http://secure.test:2'],
  ['http://a.test', BOTH, 'http://plain.test:1'],
  ['https://a.test', { ...BOTH, https_proxy: 'http://lower.test:3' }, 'http://lower.test:3'],
  ['http://a.test', { http_proxy: 'https://lower.test:3/' }, 'https://lower.test:3'],
  ['https://a.test', { ...BOTH, https_proxy: '' }, 'http://secure.test:2'],
  ['https://a.test', { HTTPS_PROXY: ' bob:p@ss@bare.test:8080\r\n' }, 'http://bare.test:8080'],
  ['https://a.test', { HTTP_PROXY: 'socks5://other.test' }, undefined],
  ['https://a.test', { ...BOTH, no_proxy: 'b.test', NO_PROXY: 'a.test' }, undefined],
  ['https://a.test', { ...BOTH, no_proxy: 'a.test' }, undefined],
  ['/srv/git/shop.git', BOTH, undefined],
])('sends %s with %j to %s', (url, env, origin) => {
  expect(proxyFor(url, env)?.url.origin).toBe(origin);
});

it.each([
  ['http://localhost:11434/v1', '', true],
  ['http://models.localhost', '', true],
  ['http://127.0.0.2:8080', '', true],
  ['http://[::1]:8080', '', true],
  ['http://0.0.0.0:8000', '', true],
  ['http://localhost.a.test', '', false],
  ['https://git.corp.test', 'x.test, *', true],
  ['https://git.corp.test', 'corp.test', true],
  ['https://git.corp.test', '.corp.test', true],
  ['https://corp.test', '.corp.test', true],
  ['https://git.corp.test.', 'a.test *.CORP.test', true],
  ['https://notcorp.test', 'corp.test,,.', false],
  ['https://corp.test', 'corp.test:443', true],
  ['https://corp.test:8443', 'corp.test:443', false],
  ['http://192.0.2.7:8000', '192.0.2.0/24', true],
  ['http://192.0.2.7:8000', '192.0.2.7:8000', true],
  ['http://192.0.2.7', '2.7,192.0.2.8/30,192.0.2.0/99,2001:db8::/32', false],
  ['http://[2001:db8::7]', '2001:db8::/32', true],
  ['http://[2001:db8::7]:81', '[2001:db8::7]:81', true],
])('for %s and the NO_PROXY %j, going direct is %s', (url, NO_PROXY, isDirect) => {
  expect(proxyFor(url, { ...BOTH, NO_PROXY }) === undefined).toBe(isDirect);
});

it.each([
  'socks5://bob:Xk29vQm7Lp@proxy.test:1080',
  'http://bob:Xk29vQm7Lp@proxy.test:port',
  'http://bob:12/Xk29vQm7Lp@proxy.test',
  'http://bob:Xk29vQm7Lp#1@proxy.test',
  '"http://bob:Xk29vQm7Lp@proxy.test"',
  'http://',
])('refuses %s by its variable, without showing it', (https_proxy) => {
  const choose = () => proxyFor('https://a.test', { https_proxy });
  expect(choose).toThrow(expect.objectContaining({ code: 'bad-proxy', kind: 'usage' }));
  expect(choose).toThrow(/^https_proxy is not the address/);
  expect(choose).toThrow(expect.toSatisfy((error) => !inspect(error).includes('Xk29vQm7Lp')));
});

it("hides a proxy's password in the log, as typed and decoded", () => {
  const env = { HTTPS_PROXY: 'bob:Xk29%23vQm7Lp@proxy.test:3128' };
  const { redact } = createRunContext({ env }).redactor;
  expect(redact(`${env.HTTPS_PROXY} Xk29#vQm7Lp`)).toBe(
    'bob:[REDACTED]@proxy.test:3128 [REDACTED]',
  );
});
