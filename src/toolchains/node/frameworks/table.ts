import { AVA } from './ava.js';
import { BUN } from './bun.js';
import type { Framework, ScriptArguments } from './framework.js';
import { JEST } from './jest.js';
import { MOCHA } from './mocha.js';
import { BORP, NODE_TEST, TEST_SCRIPT } from './node-test.js';
import { splitOptions } from './options.js';
import { TAP, TAPE } from './tap.js';
import { VITEST } from './vitest.js';

/** Where several could take a command or a package, the first one does. */
export const FRAMEWORKS = {
  vitest: VITEST,
  jest: JEST,
  node: NODE_TEST,
  borp: BORP,
  mocha: MOCHA,
  ava: AVA,
  tap: TAP,
  tape: TAPE,
  bun: BUN,
  script: TEST_SCRIPT,
} satisfies Record<string, Framework>;

export type FrameworkName = keyof typeof FRAMEWORKS;

export const FRAMEWORK_NAMES = Object.keys(FRAMEWORKS) as FrameworkName[];

/** Parses the script's arguments, and drops the options that we cannot support. */
export function readArguments(name: FrameworkName, words: readonly string[]): ScriptArguments {
  const { syntax, unsupported, readFilters } = FRAMEWORKS[name];
  const written = splitOptions(syntax, words);
  const script = { ...written, ...readFilters?.(written) };
  const dropped = written.options.filter((option) => unsupported?.test(option.name));
  return {
    ...script,
    options: written.options.filter((option) => !dropped.includes(option)),
    unsupported: [...(script.unsupported ?? []), ...dropped.map(({ words }) => words.join(' '))],
  };
}

/** The words of the options to pass on. `--shard` would skip some of the files that we name. */
export function keptOptions(name: FrameworkName, script: ScriptArguments, namesFiles = false) {
  return script.options
    .filter((option) => !FRAMEWORKS[name].removed.test(option.name))
    .filter((option) => !namesFiles || option.name !== 'shard')
    .flatMap(({ words }) => words);
}
