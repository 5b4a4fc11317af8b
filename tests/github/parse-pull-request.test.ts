import { describe, expect, it } from 'vitest';
import { pullRequestFrom } from '../../src/github/payload.js';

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

describe('pullRequestFrom', () => {
  it.each([
    ['the same repository', { full_name: 'Acme/Shop' }, false],
    ['a fork', { full_name: 'someone/shop' }, true],
    ['a deleted fork', null, true],
  ])('detects whether a branch in %s is in a fork', (_, repo, isFork) => {
    expect(pullRequestFrom(payload({ repo }), SERVER)).toMatchObject({ isFork, body: '' });
  });

  it('defaults to the repository that the payload came from', () => {
    const sparse = { ...payload({ repo: undefined }), base: { ref: 'main' } };

    expect(pullRequestFrom(sparse, SERVER, 'acme/shop')).toMatchObject({
      repo: 'shop',
      isFork: false,
    });
    expect(() => pullRequestFrom(sparse, SERVER)).toThrow('names no repository');
  });

  it('names the field that it cannot read', () => {
    expect(() => pullRequestFrom(payload({ sha: '--all' }), SERVER)).toThrow('head.sha');
    expect(() => pullRequestFrom(undefined, SERVER)).toThrow('the payload');
  });
});
