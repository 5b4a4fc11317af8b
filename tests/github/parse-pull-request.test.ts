import { describe, expect, it } from 'vitest';
import { parsePullRequest } from '../../src/github/parse-pull-request.js';

const SERVER = 'https://github.com';

function payload(head: object) {
  const repo = { full_name: 'acme/shop' };
  return {
    number: 7,
    body: null,
    base: { ref: 'main', repo },
    head: { ref: 'main', sha: 'a'.repeat(40), repo, ...head },
  };
}

describe('parsePullRequest', () => {
  it.each([
    ['the same repository', { full_name: 'Acme/Shop' }, false],
    ['a fork', { full_name: 'someone/shop' }, true],
    ['a deleted fork', null, true],
  ])('detects whether a branch in %s is in a fork', (_, repo, isFork) => {
    expect(parsePullRequest(payload({ repo }), SERVER)).toMatchObject({ isFork, body: '' });
  });

  it('defaults to the repository that the payload came from', () => {
    const sparse = { ...payload({ repo: undefined }), base: { ref: 'main' } };

    expect(parsePullRequest(sparse, SERVER, 'acme/shop')).toMatchObject({
      repo: 'shop',
      isFork: false,
    });
    expect(() => parsePullRequest(sparse, SERVER)).toThrow('names no repository');
  });

  it('names the field that it cannot read', () => {
    expect(() => parsePullRequest(payload({ sha: '--all' }), SERVER)).toThrow('head.sha');
    expect(() => parsePullRequest(undefined, SERVER)).toThrow('the payload');
  });
});
