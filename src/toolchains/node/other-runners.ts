import type { Manifest } from './manifest.js';

/** A runner that we lack, or a script of the project's own, whose tests can lie anywhere. */
const OTHER_RUNNER =
  /\b(_?mocha|ava|tape?|karma|jasmine|uvu|qunit|(bun|deno|playwright) test|(node|tsx|ts-node|sh|bash) \S*(test|spec|check)\S*)(\s|$)/;

export function runsOtherTests({ scripts }: Manifest): boolean {
  return OTHER_RUNNER.test(scripts.test ?? '');
}
