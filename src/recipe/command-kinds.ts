// Tells from its words what a command is for. In the patterns, every word ends with a space.
import type { ToolName } from '../core/records/recipe.js';
import type { TracedCommand } from './shell/trace.js';
import { scriptCallOf } from './tasks/package-scripts.js';

/** The commands of one kind of project. */
export interface Ecosystem {
  /** The tools whose versions matter to it. */
  readonly tools: readonly ToolName[];
  readonly test: RegExp;
  readonly install: RegExp;
  /** The programs that its install provides. */
  readonly programs: RegExp;
  /** The files in which it lists its dependencies. */
  readonly manifests: RegExp;
}

const JAVA: Omit<Ecosystem, 'tools' | 'test' | 'manifests'> = { install: /^$/, programs: /^$/ };

/** By the project's kind. */
export const ECOSYSTEMS: ReadonlyMap<string, Ecosystem> = new Map([
  [
    'python',
    {
      tools: ['python'],
      test: /^(pytest|nosetests|nose2|trial|stestr run|django-admin test|python (-m (unittest|nose2?|twisted\.trial|(django|manage) test|tests?(\.\S+)?)|\S*(manage|setup|django-admin)\.py test|(\S*\/)?(run_?)?(unit_?)?tests?(_?(all|suite|runner))?\.py)) /,
      install:
        /^((uv )?pip (install|sync)|uv sync|(poetry|pdm|pipenv) (install|sync)|pip-sync|flit install|maturin develop|python setup\.py (develop|install)) /,
      programs: /^(python|django-admin|alembic|flask|pybabel|aerich|prisma)$/,
      manifests:
        /^(pyproject\.toml|setup\.(py|cfg)|Pipfile|(requirements\/)?[^/]*requirements[^/]*\.(txt|in)|requirements\/[^/]*\.(txt|in))$/,
    },
  ],
  [
    'node',
    {
      tools: ['node', 'bun'],
      test: /^((vitest|jest|_?mocha|ava|tap|tape|uvu|jasmine|borp|c8|nyc(?! (report|check|merge))|bun test|(react-scripts|craco|ng|vp) test|(turbo|lerna|nx)( \S+)* test\S*)|(node|tsx)( \S+)* (--test|(\S*\/)?tests?(\/index)?\.[cm]?[jt]s|\S*bin\/jest(\.js)?)) /,
      install: /^((npm|pnpm|yarn|bun) (ci|i|install|clean-install)|yarn( -\S+)* $)/,
      programs:
        /^(npm|pnpm|yarn|bun|node|tsx|ts-node|prisma|knex|sequelize(-cli)?|drizzle-kit|typeorm\S*|mikro-orm|node-pg-migrate|graphql-codegen|svelte-kit|nux[it]|lingui)$/,
      manifests: /^package\.json$/,
    },
  ],
  [
    'go',
    {
      tools: ['go'],
      test: /^(go test|gotestsum|ginkgo|go (tool|run) \S*(gotestsum|ginkgo)\S*) /,
      install: /^go mod download /,
      programs: /^go$/,
      manifests: /^go\.mod$/,
    },
  ],
  [
    'maven',
    {
      ...JAVA,
      tools: ['java', 'maven'],
      test: /^(\S*\/)?mvnw? (?!.*-D(skipTests|maven\.test\.skip)(=true)? )(\S+ )*(test|verify|install|package) /,
      manifests: /^pom\.xml$/,
    },
  ],
  [
    'gradle',
    {
      ...JAVA,
      tools: ['java', 'gradle'],
      test: /^(\S*\/)?gradlew? (?!.*-x test )(\S+ )*(\S*:)?(test|check|build) /,
      manifests: /^build\.gradle(\.kts)?$/,
    },
  ],
  [
    'cargo',
    {
      tools: ['rust'],
      test: /^cargo (\+\S+ )?(test|nextest run|llvm-cov|tarpaulin) (?!.*--no-run)/,
      install: /^cargo fetch /,
      programs: /^$/,
      manifests: /^Cargo\.toml$/,
    },
  ],
]);

/** The names of package scripts that run tests, and of those that run another kind of check. */
const TEST_SCRIPT = /^(ci[:-])?(tests?|unit|coverage|cover|spec)([:_-]|$)|[:-]tests?$/;
const OTHER_CHECK =
  /e2e|lint|type|tsc|dts|format|prettier|browser|playwright|cypress|storybook|size|bench|watch|report|upload|prepare|setup|build|migrat|seed|db\b/;

export function lineOf({ words }: Pick<TracedCommand, 'words'>): string {
  return `${words.slice(0, 40).join(' ').slice(0, 1000)} `;
}

export function isTestScript(command: TracedCommand): boolean {
  const name = scriptCallOf(command.words)?.name ?? '';
  return TEST_SCRIPT.test(name) && !OTHER_CHECK.test(name);
}

/** Whether a command that we cannot read further, such as `gulp coverage`, seems to run tests. */
export function seemsToTest({ words: [program = '', ...args] }: TracedCommand): boolean {
  const isTaskRunner =
    /^(gulp|grunt|inv|invoke|task|mage|rake|make|just|tox|nox|hatch|python|node|mise|bazel)$/.test(
      program,
    );
  return (
    isTaskRunner &&
    (/^[tn]ox$/.test(program) ||
      args.some((word) => /(^|[^a-z])(tests?|coverage)($|[^a-z])/.test(word)))
  );
}

export function isAnyTest(command: TracedCommand): boolean {
  return (
    isTestScript(command) || [...ECOSYSTEMS.values()].some(({ test }) => test.test(lineOf(command)))
  );
}
