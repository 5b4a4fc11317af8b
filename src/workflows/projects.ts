import { declaredProjects } from '../config/projects.js';
import type { Project } from '../core/project.js';
import { findProjects } from '../project/discovery/find.js';
import { affectedProjects } from '../project/discovery/ownership.js';
import { type Job, STEPS } from './job.js';

/** Prose, pictures and GitHub's own files, none of which a suite could tell anything about. */
const INERT = /\.(md|mdx|rst|adoc|png|jpe?g|gif|svg)$|^\.github\/|(^|\/)(LICEN[CS]E|NOTICE)[^/]*$/i;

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
  const touched = change.touchedPaths.filter((path) => !INERT.test(path));
  if (!STEPS[command].runsTests || touched.length === 0) return { projects: [], affected: [] };

  const projects = await findProjects(change.head, declaredProjects(config));
  const affected = dependenciesFirst(affectedProjects(projects, touched), projects);
  if (affected.length > 0) return { projects, affected };
  return { projects, affected, whyNone: projects.length > 0 ? NONE_AFFECTED : NO_PROJECT };
}

/** A project needs more than any that it needs, so counting sorts them, and survives a cycle. */
function dependenciesFirst(some: readonly Project[], all: readonly Project[]): Project[] {
  const byId = new Map(all.map((project) => [project.id, project]));
  function countNeeds({ id }: Project): number {
    const needed = new Set([id]);
    // A set's iterator also visits what is added meanwhile, each id once.
    for (const each of needed) {
      for (const next of byId.get(each)?.dependsOn ?? []) needed.add(next);
    }
    return needed.size;
  }
  const needs = new Map(some.map((project) => [project, countNeeds(project)]));
  return some.toSorted((a, b) => (needs.get(a) ?? 0) - (needs.get(b) ?? 0));
}
