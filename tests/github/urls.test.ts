import { describe, expect, it } from 'vitest';
import { apiUrlOf, parsePullRequestUrl } from '../../src/github/urls.js';

describe('parsePullRequestUrl', () => {
  it.each([
    ['https://github.com/acme/shop.js/pull/7', 'https://github.com'],
    ['http://www.github.com/acme/shop.js/pull/7/files?w=1#diff', 'https://github.com'],
    ['https://name:word@git.example.com:8443/acme/shop.js/pull/7/', 'https://git.example.com:8443'],
  ])('reads %s', (url, serverUrl) => {
    expect(parsePullRequestUrl(url)).toEqual({
      serverUrl,
      owner: 'acme',
      repo: 'shop.js',
      number: 7,
    });
  });

  it.each([
    'acme/shop/pull/7',
    'file:///acme/shop/pull/7',
    'https://github.com/acme/shop/issues/7',
    'https://github.com/acme/shop/pull/0',
    'https://github.com/acme/shop/pull/7x',
  ])('rejects %s', (url) => {
    expect(parsePullRequestUrl(url)).toBeUndefined();
  });
});

describe('apiUrlOf', () => {
  it.each([
    ['https://github.com', 'https://api.github.com'],
    ['https://acme.ghe.com', 'https://api.acme.ghe.com'],
    ['https://git.example.com', 'https://git.example.com/api/v3'],
  ])('finds the API URL of %s', (serverUrl, apiUrl) => {
    expect(apiUrlOf(serverUrl, {})).toBe(apiUrl);
  });

  it('uses GITHUB_API_URL when no server is set, or when the server is a local folder', () => {
    const GITHUB_API_URL = 'https://gateway.example.com';

    expect(apiUrlOf('https://github.com', { GITHUB_API_URL })).toBe(GITHUB_API_URL);
    expect(apiUrlOf('/srv/git', { GITHUB_API_URL, GITHUB_SERVER_URL: '/srv/git/' })).toBe(
      GITHUB_API_URL,
    );
    expect(() => apiUrlOf('file:///srv/git', {})).toThrow('not a web address');
  });

  it("uses GITHUB_API_URL for its own server, and for no other's", () => {
    const env = {
      GITHUB_SERVER_URL: 'https://git.example.com',
      GITHUB_API_URL: 'https://gateway.example.com/rest/',
    };

    expect(apiUrlOf('https://git.example.com', env)).toBe('https://gateway.example.com/rest');
    expect(apiUrlOf('https://github.com', env)).toBe('https://api.github.com');
    expect(apiUrlOf('http://127.0.0.1:81', { GITHUB_API_URL: 'http://127.0.0.1:81' })).toBe(
      'http://127.0.0.1:81',
    );
  });
});
