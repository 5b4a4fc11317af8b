import { declaredProjects } from '../config/projects.js';
import { isTestFile } from '../core/paths/file-roles.js';
import type { Change } from '../core/records/change.js';
import type { Project } from '../core/records/project.js';
import { findProjects } from '../toolchains/discovery/find.js';
import { affectedProjects } from '../toolchains/discovery/ownership.js';
import { type Job, STEPS } from './job.js';

/** Prose, pictures and GitHub's own files, which a suite can seldom tell anything about. */
const UNTESTABLE_FILE =
  /\.(md|mdx|rst|adoc|png|jpe?g|gif|svg)$|^\.github\/|(^|\/)(LICEN[CS]E|NOTICE)[^/]*$/i;

const DOC_PAGE = /\.(md|mdx|rst)$/i;
/** The options and packages with which pytest runs the examples in such pages. */
const DOC_TEST_MARKERS = [
  'doctest-glob',
  'pytest_examples',
  'sybil',
  'mktestdocs',
  'markdown-docs',
];

const NO_PROJECT =
  'The repository has no Python, Node.js, Go or Maven project. For another kind, set `test-command`.';
const NONE_AFFECTED = "The change touches no project's files. To add a project, set `projects`.";

export interface TestPlan {
  readonly projects: readonly Project[];
  /** Those to install and test, each after those that it depends on. */
  readonly affected: readonly Project[];
  /** Set if the change has code, and no project is affected. */
  readonly whyNone?: string;
}

/** Finds the projects that the change can affect. */
export async function planTests({ command, change, config }: Job): Promise<TestPlan> {
  const touched = STEPS[command].runsTests ? await testablePaths(change) : [];
  if (touched.length === 0) return { projects: [], affected: [] };

  const projects = await findProjects(change.head, declaredProjects(config));
  const affected = sortDependenciesFirst(affectedProjects(projects, touched), projects);
  if (affected.length > 0) return { projects, affected };
  return { projects, affected, whyNone: projects.length > 0 ? NONE_AFFECTED : NO_PROJECT };
}

/** A picture or a page can be a test's data, and some suites run the examples in the docs. */
async function testablePaths({ head, touchedPaths }: Change): Promise<string[]> {
  const paths = touchedPaths.filter(
    (path) => !UNTESTABLE_FILE.test(path) || (isTestFile(path) && !path.startsWith('.github/')),
  );
  const pages = touchedPaths.filter((path) => DOC_PAGE.test(path));
  if (paths.length > 0 || pages.length === 0) return paths;
  const hits = await Promise.all(DOC_TEST_MARKERS.map((word) => head.search(word)));
  return hits.flat().some((path) => /\.(py|toml|ini|cfg)$/.test(path)) ? pages : [];
}

/** A project needs more than any that it needs, so counting sorts them, and survives a cycle. */
function sortDependenciesFirst(projects: readonly Project[], all: readonly Project[]): Project[] {
  const byId = new Map(all.map((project) => [project.id, project]));
  function countDependencies({ id }: Project): number {
    const needed = new Set([id]);
    // A set's iterator also visits what is added meanwhile, each id once.
    for (const each of needed) {
      for (const next of byId.get(each)?.dependsOn ?? []) needed.add(next);
    }
    return needed.size;
  }
  const dependencyCounts = new Map(
    projects.map((project) => [project, countDependencies(project)]),
  );
  return projects.toSorted(
    (a, b) => (dependencyCounts.get(a) ?? 0) - (dependencyCounts.get(b) ?? 0),
  );
}
