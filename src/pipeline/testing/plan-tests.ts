import { declaredProjects } from '../../config/projects.js';
import { memoize } from '../../core/memoize.js';
import { isPython, isTestFile } from '../../core/paths/file-roles.js';
import type { Change } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import { classifyCommentEdit } from '../../syntax/comment-edits.js';
import { findProjects } from '../../toolchains/discovery/find-projects.js';
import { affectedProjects } from '../../toolchains/discovery/ownership.js';
import { LANGUAGE_TOOLCHAINS } from '../../toolchains/table.js';
import { COMMAND_STAGES, type Job } from '../job.js';

/** Docs, images, and the settings of GitHub, editors and bots, which seldom affect a test suite. */
const UNTESTABLE_FILES = [
  /\.(md|mdx|rst|adoc|png|jpe?g|gif|svg)$|^\.github\/|(^|\/)(LICEN[CS]E|NOTICE)[^/]*$/i,
  /(^|\/)(AUTHORS|CHANGELOG|CHANGES|CITATION|CODEOWNERS|CONTRIBUTORS)(\.txt|\.cff)?$/,
  /^\.(vscode|idea|devcontainer)\/|(^|\/)\.(editorconfig|mailmap|git-blame-ignore-revs)$/,
  /^\.?(pre-commit-config|readthedocs|codecov|renovate)\.(ya?ml|json5?)$/,
];

const DOC_PAGE = /\.(md|mdx|rst)$/i;
/** The options and packages with which pytest runs the examples in documentation pages. */
const DOCTEST_WORDS = ['doctest-glob', 'pytest_examples', 'sybil', 'mktestdocs', 'markdown-docs'];

/** The names by which a program reads docstrings, or has pytest run what is in them. */
const DOCSTRING_WORDS = ['__doc__', 'getdoc', 'pytest_examples', 'sybil'];

const TITLES = LANGUAGE_TOOLCHAINS.map(({ title }) => title);
const NO_PROJECT = `The repository has no ${TITLES.slice(0, -1).join(', ')} or ${TITLES.at(-1)} project. For another kind, set \`test-command\`.`;
const NONE_AFFECTED = "The change touches no project's files. To add a project, set `projects`.";

export interface TestPlan {
  readonly projects: readonly Project[];
  /** The projects to install and test, with dependencies before the projects that use them. */
  readonly affected: readonly Project[];
  /** Why no project is affected, although the change has code. */
  readonly whyNone?: string;
  /** No test can tell the head from the base. */
  readonly isOnlyComments?: boolean;
}

/** Finds the projects that the change can affect. */
export async function planTests({ command, change, config }: Job): Promise<TestPlan> {
  const touched = COMMAND_STAGES[command].runsTests ? await testablePaths(change) : [];
  if (touched.length === 0) return { projects: [], affected: [] };
  // `test` and the tasks are asked to run the tests, whatever has changed.
  if (COMMAND_STAGES[command].inspects && (await editsOnlyComments(change, touched))) {
    return { projects: [], affected: [], isOnlyComments: true };
  }

  const projects = await findProjects(change.head, declaredProjects(config));
  const affected = sortDependenciesFirst(affectedProjects(projects, touched), projects);
  if (affected.length > 0) return { projects, affected };
  return { projects, affected, whyNone: projects.length > 0 ? NONE_AFFECTED : NO_PROJECT };
}

/** Also counts images and pages that are test data, and docs whose examples the suite runs. */
async function testablePaths({ head, touchedPaths }: Change): Promise<string[]> {
  const paths = touchedPaths.filter(
    (path) =>
      !UNTESTABLE_FILES.some((it) => it.test(path)) ||
      (isTestFile(path) && !path.startsWith('.github/')),
  );
  const pages = touchedPaths.filter((path) => DOC_PAGE.test(path));
  if (paths.length > 0 || pages.length === 0) return paths;
  const hits = await Promise.all(DOCTEST_WORDS.map((word) => head.search(word)));
  return hits.flat().some((path) => /\.(py|toml|ini|cfg)$/.test(path)) ? pages : [];
}

async function editsOnlyComments({ files, head }: Change, paths: readonly string[]) {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const kinds = new Set<string>();
  for (const path of paths) {
    const file = byPath.get(path);
    const isEdited = file?.base && file.hunks.length > 0 && !file.kind;
    const kind = isEdited && (await classifyCommentEdit(file.base, file.head));
    if (!kind) return false;
    kinds.add(kind);
  }
  if (!kinds.has('docstrings')) return true;
  const readers = await Promise.all(DOCSTRING_WORDS.map((word) => head.search(word)));
  return !readers.flat().some(isPython);
}

/** Sorts by the number of transitive dependencies, which also works if they form a cycle. */
function sortDependenciesFirst(projects: readonly Project[], all: readonly Project[]): Project[] {
  const byId = new Map(all.map((project) => [project.id, project]));
  const countDependencies = memoize((id: string): number => {
    const needed = new Set([id]);
    // A set's iterator also visits what is added meanwhile, each id once.
    for (const each of needed) {
      for (const next of byId.get(each)?.dependsOn ?? []) needed.add(next);
    }
    return needed.size;
  });
  return projects.toSorted((a, b) => countDependencies(a.id) - countDependencies(b.id));
}
