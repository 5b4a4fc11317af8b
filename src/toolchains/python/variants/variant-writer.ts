import type {
  SeedTest,
  TestVariant,
  VariantStep,
  VariantWriter,
} from '../../../core/records/variants.js';
import type { SourceFile } from '../../../core/text/source.js';
import type { WorkspaceLayout } from '../../../workspace/layout.js';
import { indent } from './python-tree.js';
import { readStatements, readTest } from './read-test.js';
import { IMPORT, toSteps, withMoreRows } from './steps.js';
import { type NewTest, writeModule } from './write-module.js';
import { provingSteps } from './write-proof.js';
import { literal, writeRequest } from './write-request.js';

const SCRIPTS = [
  'codecraft_batches.py',
  'codecraft_clients.py',
  'codecraft_django_rows.py',
  'codecraft_examples.py',
  'codecraft_callers.py',
  'codecraft_frameworks.py',
  'codecraft_observer.py',
  'codecraft_outcomes.py',
  'codecraft_queries.py',
  'codecraft_routes.py',
  'codecraft_rows.py',
  'codecraft_scope.py',
  'codecraft_shared_database.py',
  'codecraft_sqlalchemy_rows.py',
  'codecraft_states.py',
  'codecraft_time_shares.py',
  'codecraft_uploads.py',
];
const MAX_NAME_LENGTH = 70;
/** The imports that an edited annotation or an upload needs. */
const IMPORTS_BY_USE = [
  [/\btyping\./, 'import typing'],
  [/\bio\.BytesIO\(/, 'import io'],
  [/\bSimpleUploadedFile\(/, 'from django.core.files.uploadedfile import SimpleUploadedFile'],
] as const;

export async function copyObserver(layout: WorkspaceLayout): Promise<void> {
  await Promise.all(SCRIPTS.map((name) => layout.copyAsset(import.meta.url, name)));
}

/** `usesPytest` is false if the project's developers may run their tests without pytest. */
export function createVariantWriter(usesPytest: boolean): VariantWriter {
  return {
    reader: { kind: 'tests', readTest, readStatements, counter: 'number' },
    literal,
    async writeBatch(source, groups) {
      const tests = groups.map((group, at) => ({
        seed: group[0].test,
        // unittest runs tests in the order of their names.
        name: `test_variant_${String(at).padStart(3, '0')}`,
        steps: batchSteps(group),
        fixtures: group.flatMap(({ fixtures = [] }) => fixtures),
      }));
      const text = await writeTests(source, tests, ['from codecraft_observer import observe']);
      return { text, names: tests.map(({ seed, name }) => inClassOf(seed, name)) };
    },
    async writeProof(variant, expectation, words) {
      const { test, fixtures = [] } = variant;
      const parts =
        words
          .replaceAll(/\{.*?\}/g, '')
          .toLowerCase()
          .match(/[a-z\d]+/g) ?? [];
      const name = ['test', ...parts].join('_').slice(0, MAX_NAME_LENGTH);
      const steps = provingSteps(variant, expectation, !usesPytest && test.name.includes('.'));
      return {
        text: await writeTests(test.file, [{ seed: test, name, steps, fixtures }], []),
        name: inClassOf(test, name),
      };
    },
  };
}

function inClassOf(seed: SeedTest, name: string): string {
  return [...seed.name.split('.').slice(0, -1), name].join('::');
}

interface TestSteps extends Omit<NewTest, 'body'> {
  readonly steps: readonly VariantStep[];
}

/** An import that a variant adds goes to the top, where it cannot hide a name of the module. */
function writeTests(source: SourceFile, tests: readonly TestSteps[], imports: readonly string[]) {
  const isAdded = ({ text }: VariantStep, seed: SeedTest) =>
    IMPORT.test(text) && !seed.statements.some((statement) => statement.text === text);
  const added = tests.flatMap(({ steps, seed }) =>
    steps.filter((step) => isAdded(step, seed)).map(({ text }) => text),
  );
  const functions = tests.map(({ seed, name, steps, fixtures }) => ({
    seed,
    name,
    body: joinSteps(steps.filter((step) => !isAdded(step, seed))),
    fixtures: [...new Set(fixtures)],
  }));
  const needed = IMPORTS_BY_USE.filter(([use]) => functions.some(({ body }) => use.test(body)));
  return writeModule(source, functions, [...added, ...needed.map(([, line]) => line), ...imports]);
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
