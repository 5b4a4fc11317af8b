/** `feature`: an extra for the project's users, which its tests may import too. */
export type DependencyPurpose = 'runtime' | 'test' | 'dev' | 'feature' | 'other';

/** Dependencies that a project lists under one name. */
export interface DependencySet {
  /** Such as `the test extra`. */
  readonly label: string;
  readonly purpose: DependencyPurpose;
  /** The `uv pip install` arguments for the whole set, apart from `extras`. */
  readonly arguments: readonly string[];
  readonly extras?: readonly string[];
  /** The name by which an install command asks for it, if it is a dependency group. */
  readonly group?: string;
  /** Its members, as far as they can be read without running anything. */
  readonly requirements: readonly string[];
}

const RUNTIME_WORDS = [
  'base',
  'common',
  'main',
  'default',
  'core',
  'runtime',
  'prod',
  'production',
];
export const TEST_WORDS = ['test', 'tests', 'testing', 'pytest', 'unit', 'unittest', 'unittests'];
export const DEV_WORDS = ['dev', 'develop', 'development', 'devel', 'ci', 'local'];
const FILLER_WORDS = ['', 'requirements', 'reqs', 'deps', 'dependencies', 'd'];
const TOOLING = /^(docs?|documentation|lint\w*|typ(e|es|ing)|mypy|release|build|bench\w*|style)$/;

export function purposeOf(name: string, unknown: DependencyPurpose = 'other'): DependencyPurpose {
  const words = name.toLowerCase().split(/[^a-z0-9]+/);
  const relevantWords = words.filter((word) => !FILLER_WORDS.includes(word));
  const allAmong = (...known: string[]) => relevantWords.every((word) => known.includes(word));
  if (allAmong(...RUNTIME_WORDS)) return unknown === 'feature' ? unknown : 'runtime';
  if (allAmong(...RUNTIME_WORDS, ...TEST_WORDS)) return 'test';
  if (relevantWords.some((word) => TOOLING.test(word))) return 'other';
  // A name such as `test-integration` counts as `dev`: useful, but not the first choice.
  const forDevelopers = relevantWords.some((word) => [...DEV_WORDS, ...TEST_WORDS].includes(word));
  return forDevelopers ? 'dev' : unknown;
}

export function dependencySetOf(
  label: string,
  purpose: DependencyPurpose,
  requirements: string[],
): DependencySet {
  return { label, purpose, arguments: requirements, requirements };
}

/** The name of the package that a requirement asks for, in the form that an index uses. */
export function packageNameOf(requirement: string): string {
  return (/^\w[\w.-]*/.exec(requirement)?.[0] ?? '').toLowerCase().replace(/[-_.]+/g, '-');
}
