// Writes variants as tests that report to `codecraft_observer.cjs`.

import type { TestVariant } from '../../../core/records/variants.js';
import { withArguments } from './arguments.js';
import { literal } from './literals.js';
import { stepTexts } from './step-texts.js';
import type { TestStyle } from './test-styles.js';
import { writeModule } from './write-module.js';
import { writeRequest } from './write-request.js';

/** Runners spend longer on a test than most calls take, but Mocha gives one only two seconds. */
const MAX_CALLS_PER_TEST = 40;

type Group = readonly [TestVariant, ...TestVariant[]];

export function writeBatch(groups: readonly Group[], style: TestStyle, share: number) {
  const tests: { seed: TestVariant['test']; title: string; statements: string[] }[] = [];
  const open = new Map<number | undefined, (typeof tests)[number]>();
  for (const group of groups) {
    const { test: seed } = group[0];
    const level = seed.surroundings?.levels.at(-1)?.at;
    const canShare = needsNoTest(group[0]);
    const latest = canShare ? open.get(level) : undefined;
    const isShared = latest && latest.statements.length < MAX_CALLS_PER_TEST;
    const test = isShared ? latest : { seed, title: `variant ${tests.length}`, statements: [] };
    if (!isShared) tests.push(test);
    if (canShare) open.set(level, test);
    test.statements.push(...(group[0].request ? writeRequests(group) : [writeCall(group[0])]));
  }
  // Each seed brings its own imports, also where it shares a test.
  const seeds = [...new Set(groups.map(([{ test }]) => test))];
  const opening = `const codecraft = globalThis.process.codecraft.openBatch(globalThis, ${share}, ${groups.flat().length});`;
  // Jest reads only a file's first comment.
  const text = writeModule(tests, style, [opening], seeds);
  return { text: text.replace(/^(\/\*[\s\S]*?\*\/\n)?/, '$&// @ts-nocheck\n') };
}

/** What a variant waits for may be a database, which hooks of the whole suite reset for each test. */
function needsNoTest({ test: { surroundings }, steps, request }: TestVariant): boolean {
  const waits = request || steps.some(({ text }) => /\bawait\b/.test(text));
  return !waits && !surroundings?.hasHooks && !surroundings?.parameter;
}

function namesOf({ key, test }: TestVariant): string {
  return `'${key}', '${test.recorded.id.replace(/.*#/s, '')}'`;
}

function writeCall(variant: TestVariant): string {
  const steps = variant.steps.map((step, at) => {
    const text = withArguments(step, at, (name, source) => `__progress.keep('${name}', ${source})`);
    const code = step.isObserved ? `return [${text}];` : text;
    return at > 0 ? `__progress.step = ${at}; ${code}` : code;
  });
  return `await codecraft.call(${namesOf(variant)}, async (__progress) => { ${steps.join('\n')} });`;
}

function writeRequests(group: Group): string[] {
  const requests = group.flatMap(({ request, ...variant }) =>
    request
      ? `await codecraft.request(${namesOf(variant)}, async () => ${writeRequest(request)});`
      : [],
  );
  const keys = literal(group.map(({ key }) => key));
  return [
    `await codecraft.group(${keys}, async () => {`,
    ...stepTexts(group[0].steps),
    ...requests,
    '});',
  ];
}
