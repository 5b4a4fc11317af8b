import { join } from 'node:path';
import semver from 'semver';
import { CodeCraftError, explain } from '../../../core/errors.js';
import { memoize } from '../../../core/memoize.js';
import { installCondaPackages, listCondaVersions } from '../../../workspace/tools/conda.js';
import { CONDA_TOOLCHAINS } from '../../../workspace/tools/conda-toolchains.js';
import {
  meetsChoice,
  pickVersion,
  type VersionChoice,
  versionChoices,
} from '../../../workspace/tools/version-choice.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { type Interpreter, openInstalledPythons } from './installed-pythons.js';

/** Finds Pythons for one workspace. Every version is within the range that the project allows. */
export interface InterpreterFinder {
  /** The one that the project prefers, among those that were in common use on `date`. */
  findPreferred(date: Date): Promise<Interpreter>;
  find(range: string): Promise<Interpreter | undefined>;
  /** The packages of conda-forge include the headers that a system's Python may lack. */
  download(range: string): Promise<Interpreter | undefined>;
  allows(range: string): boolean;
}

/** The oldest Python that our pytest plugins run on. */
export const OLDEST_MINOR = 8;
/** From this version on, measuring coverage costs almost no time. */
const FAST_COVERAGE = '>=3.12';

export function openInterpreterFinder(workspace: Workspace): InterpreterFinder {
  const { recipe, log } = workspace.request;
  const findInstalled = openInstalledPythons(workspace);
  const listDownloads = memoize(() => listCondaVersions(workspace, 'python'));
  const limits = versionChoices(
    { ...recipe, versions: recipe.versions.filter((it) => it.isRequired) },
    'python',
  );
  const required = limits.at(-1) ?? [];
  const within = (...ranges: string[]) => [`>=3.${OLDEST_MINOR}`, ...required, ...ranges];
  let downloadError = '';

  async function download(choice: VersionChoice): Promise<Interpreter | undefined> {
    try {
      const { usualRange } = CONDA_TOOLCHAINS.python;
      const version = pickVersion('python', await listDownloads(), choice, usualRange);
      if (!version) return undefined;
      const { prefix } = await installCondaPackages(workspace, [`python==${version}`]);
      return { path: join(prefix, 'bin', 'python3'), version, environment: {} };
    } catch (error) {
      if (!(error instanceof CodeCraftError)) throw error;
      downloadError = error.message;
      log.debug(explain(error));
      return undefined;
    }
  }

  async function find(choice: VersionChoice, isPreference = false) {
    if (!isPossible(choice)) return undefined;
    const fast = isPreference ? await findInstalled([...choice, FAST_COVERAGE]) : undefined;
    return fast ?? (await findInstalled(choice)) ?? download(choice);
  }

  async function findPreferred(date: Date): Promise<Interpreter> {
    // Any patch of a preferred release will do, and saves a download.
    const versions = recipe.versions.map((it) =>
      it.isRequired ? it : { ...it, range: it.range.replace(/(?<=(^|\s)3\.\d+)\.\d+/g, '') },
    );
    const preferred = versions.filter((it) => !it.isRequired).map(({ range }) => range);
    for (const choice of versionChoices({ ...recipe, versions }, 'python')) {
      const isPreference = choice.some((range) => preferred.includes(range));
      const found =
        (await find(within(...choice, inUseOn(date)), isPreference)) ??
        (await find(within(...choice)));
      if (found) return found;
    }
    const wanted = required.join(' and ') || `>=3.${OLDEST_MINOR}`;
    throw new CodeCraftError({
      code: 'python-missing',
      message:
        `No Python ${wanted} is installed, and none could be downloaded. ${downloadError}`.trim(),
      remedy: `Put one on PATH, or correct the project's \`requires-python\`. CodeCraft needs 3.${OLDEST_MINOR} or later.`,
    });
  }

  return {
    findPreferred,
    find: (range) => find(within(range)),
    download: (range) => download(within(range)),
    allows: (range) => isPossible(within(range)),
  };
}

export function minorVersionOf({ version }: Interpreter): number {
  return Number(version.split('.')[1]);
}

/** Python 3.N comes out in October of 2011 + N, and most packages have wheels half a year later. */
function inUseOn(date: Date): string {
  const year = date.getUTCFullYear() - Number(date.getUTCMonth() < 3);
  return `<=3.${Math.max(OLDEST_MINOR, year - 2012)}`;
}

/** If the ranges have a version in common, the lowest is where one of their alternatives starts. */
function isPossible(choice: VersionChoice): boolean {
  const starts = choice.flatMap((range) => range.split('||')).map((it) => semver.minVersion(it));
  return starts.some((start) => start && meetsChoice(start.version, choice));
}
