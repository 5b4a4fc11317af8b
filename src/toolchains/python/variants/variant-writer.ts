import type {
  SeedTest,
  TestVariant,
  VariantStep,
  VariantWriter,
} from '../../../core/records/variants.js';
import type { WorkspaceLayout } from '../../../workspace/layout.js';
import { indent } from './python-tree.js';
import { readStatements, readTest } from './read-test.js';
import { IMPORT, toSteps, withMoreRows } from './steps.js';
import { writeModule } from './write-module.js';
import { provingSteps } from './write-proof.js';
import { literal, writeRequest } from './write-request.js';

const SCRIPTS = [
  'codecraft_clients.py',
  'codecraft_examples.py',
  'codecraft_extra_setup.py',
  'codecraft_frameworks.py',
  'codecraft_observer.py',
  'codecraft_outcomes.py',
  'codecraft_queries.py',
  'codecraft_routes.py',
  'codecraft_scope.py',
];
const MAX_NAME_LENGTH = 70;

export async function copyObserver(layout: WorkspaceLayout): Promise<void> {
  await Promise.all(SCRIPTS.map((name) => layout.copyAsset(import.meta.url, name)));
}

/** `usesPytest` is false if the project's developers may run their tests without pytest. */
export function createVariantWriter(usesPytest: boolean): VariantWriter {
  return {
    readTest,
    readStatements,
    literal,
    counter: 'number',
    async writeBatch(test, groups) {
      const names = groups.map((_, at) => `test_variant_${at}`);
      const tests = groups.map((group, at) => ({
        name: names[at] ?? '',
        steps: batchSteps(group),
        fixtures: group.flatMap(({ fixtures = [] }) => fixtures),
      }));
      const text = await writeTests(test, tests, ['from codecraft_observer import observe']);
      return { text, names: names.map((name) => inClassOf(test, name)) };
    },
    async writeProof(variant, expectation, words) {
      const { test, fixtures = [] } = variant;
      const parts = words.toLowerCase().match(/[a-z\d]+/g) ?? [];
      const name = ['test', ...parts].join('_').slice(0, MAX_NAME_LENGTH);
      const steps = provingSteps(variant, expectation, !usesPytest && test.name.includes('.'));
      return {
        text: await writeTests(test, [{ name, steps, fixtures }], []),
        name: inClassOf(test, name),
      };
    },
  };
}

function inClassOf(seed: SeedTest, name: string): string {
  return [...seed.name.split('.').slice(0, -1), name].join('::');
}

interface TestSteps {
  readonly name: string;
  readonly steps: readonly VariantStep[];
  readonly fixtures: readonly string[];
}

/** An import that a variant adds goes to the top, where it cannot hide a name of the module. */
function writeTests(seed: SeedTest, tests: readonly TestSteps[], imports: readonly string[]) {
  const isOwn = (text: string) => seed.statements.some((statement) => statement.text === text);
  const isAdded = ({ text }: VariantStep) => IMPORT.test(text) && !isOwn(text);
  const added = tests.flatMap(({ steps }) => steps.filter(isAdded).map(({ text }) => text));
  const functions = tests.map(({ name, steps, fixtures }) => ({
    name,
    body: joinSteps(steps.filter((step) => !isAdded(step))),
    fixtures: [...new Set(fixtures)],
  }));
  const usesTyping = functions.some(({ body }) => /\btyping\./.test(body));
  return writeModule(seed, functions, [
    ...added,
    ...(usesTyping ? ['import typing'] : []),
    ...imports,
  ]);
}

function joinSteps(steps: readonly VariantStep[]): string {
  return steps.reduceRight((rest, { text, opensScope }) => {
    if (opensScope) return `${text}\n${indent(rest || 'pass')}`;
    return rest ? `${text}\n${rest}` : text;
  }, '');
}

function batchSteps(group: readonly TestVariant[]): VariantStep[] {
  return group.flatMap(({ key, steps, request, growth }, at) => {
    const observe = (options: string, text: string) =>
      `with observe(${literal(key)}${options}) as see:\n${indent(text)}`;
    if (!request) {
      return steps.map((step, number) => {
        if (step.opensScope) return step;
        const text = step.isObserved ? `see((${step.text}))` : step.text;
        return { text: observe(`, ${number}, raises=True`, text) };
      });
    }
    const see = `see(${writeRequest(request)})`;
    const last = growth
      ? withMoreRows(request, growth, [observe(', numbers.stop', see)])
      : toSteps([observe('', see)]);
    return [...(at === 0 ? steps : []), ...last];
  });
}
