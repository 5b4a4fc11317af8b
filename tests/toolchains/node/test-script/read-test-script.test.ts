import { execa } from 'execa';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { RecipeCommand } from '../../../../src/core/records/recipe.js';
import { keptOptions, readArguments } from '../../../../src/toolchains/node/frameworks/table.js';
import { parseManifest } from '../../../../src/toolchains/node/manifest.js';
import { readTestScript } from '../../../../src/toolchains/node/test-script/read-test-script.js';
import {
  splitCommands,
  wordOf,
} from '../../../../src/toolchains/node/test-script/split-commands.js';

type Scripts = Record<string, string>;

/** Each step on a line: a framework with its options and [filters], or another kind with its text. */
function stepsOf(
  test: string,
  others: Scripts = {},
  devDependencies = {},
  inCi: RecipeCommand[] = [],
): string[] {
  const json = JSON.stringify({ scripts: { test, ...others }, devDependencies });
  const { steps, unsupported } = readTestScript(parseManifest(`\uFEFF${json}`), '', inCi);
  const lines = steps.map((step) => {
    if (step.kind !== 'test') return `${step.kind}: ${step.text}`;
    const script = readArguments(step.framework, step.words);
    const filters = script.filters.map((filter) => `[${filter}]`);
    return [step.framework, ...keptOptions(step.framework, script), ...filters].join(' ');
  });
  return [...lines, ...unsupported.map(({ text }) => `gap: ${text}`)];
}

it.each([
  ['vitest run -c unit.ts --reporter dot src', 'vitest -c unit.ts [src]'],
  ['vitest --run src --project a --project=b', 'vitest --project a --project=b [src]'],
  ['vitest watch --coverage src --coverage.provider v8 -u --bail 1', 'vitest [src]'],
  ['vitest -t "adds up" --retry 2 --next-year x', 'vitest -t adds up --retry 2 --next-year x'],
  ['vitest --no-isolate unit --globals lib', 'vitest --no-isolate --globals [unit] [lib]'],
  ['jest --setupFilesAfterEnv ./a.js ./b.js', 'jest --setupFilesAfterEnv ./a.js ./b.js'],
  [
    'jest --testPathIgnorePatterns=e2e slow -i src',
    'jest --testPathIgnorePatterns=e2e slow -i [src]',
  ],
  ['jest --test-path-pattern a b --watch-all=false', 'jest [a] [b]'],
  ['jest -iu -w 2 --bail 3 --reporters default junit --coverage unit', 'jest -i -w 2 [unit]'],
  ['jest --config=\'{"a": 1}\' -- x 2>&1 | tee log', 'jest --config={"a": 1} [x]'],
  ['jest --runTestsByPath a.test.js || exit 1', 'jest [a\\.test\\.js$]'],
  ['node --experimental-vm-modules node_modules/jest/bin/jest.js --watch', 'jest'],
  ['CI=1 react-scripts test --env=jsdom', 'jest --env=jsdom'],
  ['npx --no-install jest@29 a', 'jest [a]'],
  ['pnpm vitest run a', 'vitest [a]'],
  ['dotenv -e .env.test -- yarn jest a', 'jest [a]'],
  ['op run -- vitest', 'vitest'],
  ['node --test --test-name-pattern="a b" --test-reporter spec', 'node --test-name-pattern=a b'],
  ['c8 -r lcov node -r ./a.cjs --env-file .env --test t/', 'node -r ./a.cjs --env-file .env [t/]'],
  ['tsx --tsconfig t.json --test "t/*.ts"', 'node --tsconfig t.json [t/*.ts]'],
  ['glob -c "node --import tsx --test" "t/**/*.ts"', 'node --import tsx [t/**/*.ts]'],
  ['bash -c "jest a" # not b', 'jest [a]'],
  ['time jest a', 'jest [a]'],
  ['(A=1 jest a) >log', 'jest [a]'],
  ['{ jest a; }', 'jest [a]'],
  ['eslint jest && jest \\\r\n a && codecov', 'jest [a]'],
  ['vue-cli-service test:unit a', 'jest [a]'],
  ['nyc -r lcov mocha -r ts-node/register -R spec -b t/', 'mocha -r ts-node/register [t/]'],
  ['istanbul cover node_modules/.bin/_mocha -- t/', 'mocha [t/]'],
  ['node --expose-gc node_modules/mocha/bin/mocha.js --exit t', 'mocha --exit [t]'],
  ['ts-mocha -p tsconfig.json "t/*.ts"', 'mocha -p tsconfig.json [t/*.ts]'],
  ['cross-env A=1 babel-tape-runner t/*.js', 'tape [t/*.js]'],
  ['standard && tape -r esm t/*.js | faucet', 'tape -r esm [t/*.js]'],
  ['tap run -j 2 --100 -R terse t && tap report', 'tap -j 2 [t]'],
  ['xo && c8 ava --tap -m "a*" t', 'ava -m a* [t]'],
  ['bun test --preload ./a.ts --coverage --bail=2 t', 'bun --preload ./a.ts [t]'],
  ['borp -C --check-coverage -c 1 --pattern "t/*.js"', 'borp -c 1 --pattern t/*.js [t/*.js]'],
  ['node --expose-gc test/index.js --fast | tap-spec', 'script --expose-gc [test/index.js]'],
  ['node test', 'script [test]'],
  ["jest && npx npm@'>=10.2' audit --production && aud", 'jest'],
])('keeps the options and filters of `%s`', (test, expected) => {
  expect(stepsOf(test)).toEqual([expected]);
});

it.each<[string, Scripts, string[]]>([
  [
    'yarn unit b',
    { pretest: 'eslint . && tsc --noEmit && tsc', unit: 'jest a', preunit: 'node seed.js' },
    ['check: tsc --noEmit', 'setup: tsc', 'setup: node seed.js', 'jest [a] [b]'],
  ],
  ['npm run unit --ci -- -t x', { unit: 'npm run -s all -- a', all: 'jest' }, ['jest -t x [a]']],
  ['vitest && vitest -c dom.ts; node --test', {}, ['vitest', 'vitest -c dom.ts', 'node']],
  [
    'run-s lint test:*',
    { lint: 'node lint.js', 'test:a': 'jest a', 'test:b': 'jest b', 'test:b:watch': 'jest c' },
    ['jest [a]', 'jest [b]'],
  ],
  ['concurrently -n a,b npm:unit "jest b"', { unit: 'jest a' }, ['jest [a]', 'jest [b]']],
  ['npm run build && jest', { build: 'tsup' }, ['setup: npm run build', 'jest']],
  ['jest && npm run build', { build: 'node make.js' }, ['jest', 'check: npm run build']],
  ['jest --clearCache && jest', {}, ['setup: jest --clearCache', 'jest']],
  ['pnpm -r build && jest && pnpm -r test', {}, ['setup: pnpm -r build', 'jest']],
  ['npm test', {}, []],
  ['node server.js --test', {}, ['gap: node server.js --test']],
  ['jest && jasmine spec', {}, ['jest', 'gap: jasmine spec']],
  ['jest && nyc -r lcov jasmine', {}, ['jest', 'gap: nyc -r lcov jasmine']],
  ['jest && xvfb-run karma start', {}, ['jest', 'gap: xvfb-run karma start']],
  ['jest && c8 ./smoke.sh && c8 -r text report', {}, ['jest', 'check: c8 ./smoke.sh']],
  ['node test/seed.js && node test/a.js', {}, ['setup: node test/seed.js', 'script [test/a.js]']],
  ['bun run unit && npm i --prefix test/a', { unit: 'bun test' }, ['bun']],
  ['npx playwright test && jest', {}, ['jest', 'gap: npx playwright test']],
  ['jest', { posttest: 'node smoke.js' }, ['jest', 'check: node smoke.js']],
  ['docker compose up -d && jest', {}, ['jest', 'gap: docker compose up -d']],
  ['node server.js & jest', {}, ['jest', 'gap: node server.js']],
  ['jest --changedSince main', {}, ['jest', 'gap: --changedSince main']],
  ['jest || jest -f', {}, ['jest', 'gap: jest || jest -f']],
  ['uvu', { 'test:unit': 'jest' }, ['jest', 'gap: uvu']],
])('follows `%s` with %j', (test, others, expected) => {
  expect(stepsOf(test, others)).toEqual(expected);
});

it.each([
  'node scripts/test.js',
  'if [ -n "$CI" ]; then jest -i; else jest; fi',
  'ls | while read f; do jest $f; done',
  'jest "a',
])('names `%s` when it can only run the installed framework', (test) => {
  expect(stepsOf(test, {}, { jest: '29' })).toEqual(['jest', `gap: ${test}`]);
});

it('takes what CI runs if the `test` script starts no runner', () => {
  const inCi = (shell: string, source: string) => [{ words: [], shell, folder: '', source }];
  const scripts = { 'test:unit': 'jest', spec: 'mocha a' };

  expect(stepsOf('eslint .', scripts, {}, inCi('npm run spec', 'ci.yml:3'))).toEqual(['mocha [a]']);
  expect(stepsOf('make test', {}, {}, inCi('mocha b', 'Makefile:3'))).toEqual(['mocha [b]']);
  expect(stepsOf('karma start', {}, {}, inCi('ava', 'ci.yml:3'))).toEqual([
    'ava',
    'gap: karma start',
  ]);
  expect(stepsOf('karma start', {}, { mocha: '11' })).toEqual(['gap: karma start']);
});

it.for(['sh', 'bash'])('quotes and splits words as %s does', async (shell) => {
  const text = fc.string({ unit: fc.constantFrom(...'a =!~:,\'"\\$`&;|<>(){}[]#*\n') });
  const values = [
    '',
    '!',
    "it's!",
    'A=1',
    '\n',
    ...fc.sample(text, { seed: 1, numRuns: 300 }),
  ].filter((each) => !each.includes('\\\n'));
  const doubleQuoted = (value: string) => `"${value.replace(/[$`"\\]/g, '\\$&')}"`;
  const quoted = values.flatMap((value) => [
    wordOf(value).raw,
    wordOf(value).raw + doubleQuoted(value),
  ]);
  const script = `printf '%s\\0' ${quoted.join(' ')}`;
  const expected = values.flatMap((value) => [value, value + value]);

  const { stdout } = await execa(shell, ['-c', script]);

  expect(stdout.split('\0').slice(0, -1)).toEqual(expected);
  const words = splitCommands(script).map((command) => command.words.map(({ value }) => value));
  expect(words).toEqual([['printf', '%s\\0', ...expected]]);
});
