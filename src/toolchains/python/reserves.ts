import type { Snapshot } from '../../core/records/change.js';
import { type DependencySet, listed } from './dependency-set.js';
import type { EndedSession } from './pytest/session.js';

const MISSING_MODULE = /No module named '(\w+)'/g;
const MISSING_PLUGIN =
  /unrecognized arguments|Missing required plugins|Unknown config option|not found in `markers`|PytestUnknownMarkWarning/;
const IMPORT = /(?:^[ \t]+(?:from|import)[ \t]+|\bimportorskip\(\s*["'])(\w+)/gm;
const MOST_TEST_FILES = 500;

/** Whether a set that was held back is likely to supply what collecting the suite lacked. */
export function mayHelp(set: DependencySet, survey: EndedSession): boolean {
  const complaints = survey.results.map(({ failure }) => failure?.output ?? '');
  const text = [...complaints, survey.finished ? '' : survey.command.output].join('\n');
  const modules = [...text.matchAll(MISSING_MODULE)].map(([, name = '']) => simplify(name));
  if (set.purpose === 'dev') return modules.length > 0 || MISSING_PLUGIN.test(text);

  // A distribution's name mostly holds its module's, as PyYAML's does.
  const names = set.requirements.map(nameOf);
  return modules.some((module) => names.some((name) => name.includes(module)));
}

/**
 * The members of `dev` sets that tests use, although the suite can be collected without them:
 * pytest's plugins, for their fixtures, and what a test imports only as it runs, or else skips.
 */
export async function wantedAtRunTime(
  reserves: readonly DependencySet[],
  installed: readonly string[],
  head: Snapshot,
  survey: EndedSession,
): Promise<DependencySet | undefined> {
  const present = installed.map(nameOf);
  const absent = reserves
    .filter(({ purpose }) => purpose === 'dev')
    .flatMap(({ requirements }) => requirements)
    .filter((requirement) => !present.includes(nameOf(requirement)));
  if (absent.length === 0) return undefined;

  const names = (await readLateImports(head, survey)).map(simplify).flatMap(likelyDistributions);
  const wanted = absent.filter((requirement) => {
    return nameOf(requirement).startsWith('pytest') || names.includes(nameOf(requirement));
  });
  if (wanted.length === 0) return undefined;
  return listed('the dev dependencies that the tests use', 'dev', wanted);
}

/** The modules that the tests import inside a block, or through `importorskip`. */
async function readLateImports(head: Snapshot, survey: EndedSession): Promise<string[]> {
  const conftests = (await head.paths()).filter((path) => /(^|\/)conftest\.py$/.test(path));
  const modules: string[] = [];
  // A file that skips itself whole has a result, but no tests.
  const skipped = survey.results.map(({ path }) => path);
  for (const path of [...conftests, ...skipped, ...survey.testFiles].slice(0, MOST_TEST_FILES)) {
    const text = new TextDecoder().decode((await head.read(path))?.bytes);
    for (const [, name = ''] of text.matchAll(IMPORT)) modules.push(name);
  }
  return modules;
}

function likelyDistributions(module: string): string[] {
  return [module, `py${module}`, `python${module}`];
}

function nameOf(requirement: string): string {
  return simplify(/^[\w.-]*/.exec(requirement)?.[0]);
}

function simplify(name = ''): string {
  return name.toLowerCase().replace(/[-_.]/g, '');
}
