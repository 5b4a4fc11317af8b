import { expect, it } from 'vitest';
import { cachePolicyFor } from '../../../../src/entry/action/cache/cache-policy.js';

const SERVICE = { ACTIONS_RUNTIME_TOKEN: 'made-up', ACTIONS_RESULTS_URL: 'http://127.0.0.1:1' };

function policyOf({ eventName = 'pull_request', number = 7, env = {}, ...options } = {}) {
  const event = { eventName, job: 'review', payload: { pull_request: { number } } };
  return cachePolicyFor(event, { env: { ...SERVICE, ...env }, ...options });
}

it("saves only in the event whose entries GitHub keeps to the pull request's own runs", () => {
  expect(policyOf()?.maySave).toBe(true);
  expect(policyOf({ eventName: 'pull_request_review_comment' })?.maySave).toBe(false);
  expect(policyOf({ env: { ACTIONS_CACHE_MODE: 'read' } })?.maySave).toBe(false);
});

it.each([
  { eventName: 'pull_request_target' },
  { eventName: 'issue_comment' },
  { eventName: 'issues' },
  { eventName: 'merge_group' },
  { cacheDir: '/mine' },
  { env: { CODECRAFT_CACHE_DIR: '/mine' } },
  { env: { ACTIONS_CACHE_MODE: 'none' } },
  { env: { ACTIONS_RUNTIME_TOKEN: '' } },
  { env: { ACTIONS_RESULTS_URL: '' } },
])('leaves the service alone with %j', (options) => {
  expect(policyOf(options)).toBeUndefined();
});

it('keeps programs only under a key that a provider issued', () => {
  const keeps = (env: object) => policyOf({ env })?.keepsPrograms;

  expect([keeps({ GROQ_API_KEY: 'a' }), keeps({ OPENAI_API_KEY: 'a' })]).toEqual([true, true]);
  expect([keeps({}), keeps({ OPENAI_API_KEY: 'a', OPENAI_BASE_URL: 'b' })]).toEqual([false, false]);
});

it('gives each pull request and each shard entries of its own', () => {
  const options = [{}, { number: 8 }, { shard: '1/2' }, { shard: '2/2' }];

  expect(new Set(options.map((it) => policyOf(it)?.scope)).size).toBe(4);
});
