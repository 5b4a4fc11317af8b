import { addedRanges, type ChangedFile } from '../core/records/change.js';
import type { Project } from '../core/records/project.js';
import { linesOf } from '../core/text/lines.js';
import { ownerOf } from '../toolchains/discovery/ownership.js';
import type { TestPlan } from './projects.js';

/** In changed lines: roughly what an install and a suite cost, and what any file does. */
const PROJECT_WEIGHT = 500;
const FILE_WEIGHT = 10;

/** One shard's work. */
export interface Part {
  readonly projects: Project[];
  readonly files: ChangedFile[];
}

/** Projects that depend on each other, whose findings and fixes must be seen together. */
interface Family {
  readonly projects: readonly Project[];
  readonly files: readonly ChangedFile[];
  readonly parts: Part[];
}

/**
 * Every shard works this out for itself, and so it depends on nothing but its arguments. A file
 * goes where its project is installed. Shards that get no family help the largest with its files.
 */
export function splitWork(plan: TestPlan, files: readonly ChangedFile[], total: number): Part[] {
  const parts = Array.from({ length: total }, (): Part => ({ projects: [], files: [] }));
  const largestFirst = files.toSorted(
    (a, b) => sizeOf(b) - sizeOf(a) || (a.path < b.path ? -1 : 1),
  );
  const owners = new Map(files.map((file) => [file, ownerOf(plan.projects, file.path)]));
  const families = familiesOf(plan.affected)
    .map((projects): Family => {
      const own = largestFirst.filter((file) => projects.some((it) => it === owners.get(file)));
      return { projects, files: own, parts: [] };
    })
    .sort((a, b) => weightOf(b) - weightOf(a));

  const loads = new Map(parts.map((part) => [part, 0]));
  function addToLightest(among: readonly Part[], weight: number): Part {
    const part = among.reduce((a, b) => ((loads.get(b) ?? 0) < (loads.get(a) ?? 0) ? b : a));
    loads.set(part, (loads.get(part) ?? 0) + weight);
    return part;
  }

  for (const family of families) family.parts.push(addToLightest(parts, weightOf(family)));
  for (const spare of parts.slice(families.length)) busiest(families)?.parts.push(spare);

  loads.clear();
  for (const { projects, files: own, parts: hosts } of families) {
    for (const host of hosts)
      addToLightest([host], PROJECT_WEIGHT * projects.length).projects.push(...projects);
    for (const file of own) addToLightest(hosts, sizeOf(file)).files.push(file);
  }
  const placed = new Set(families.flatMap((family) => family.files));
  for (const file of largestFirst.filter((each) => !placed.has(each))) {
    addToLightest(parts, sizeOf(file)).files.push(file);
  }
  return parts;
}

function familiesOf(projects: readonly Project[]): Project[][] {
  const uses = (a: Project, b: Project): boolean => a.dependsOn.includes(b.id);
  let families: Project[][] = [];
  for (const project of projects) {
    const kin = families.filter((family) =>
      family.some((it) => uses(it, project) || uses(project, it)),
    );
    families = [...families.filter((family) => !kin.includes(family)), [...kin.flat(), project]];
  }
  return families;
}

/** The family with the most to read for each of its shards, of those with a file to spare. */
function busiest(families: readonly Family[]): Family | undefined {
  const load = ({ files, parts }: Family): number =>
    weightOf({ projects: [], files }) / parts.length;
  return families
    .filter(({ files, parts }) => files.length > parts.length)
    .sort((a, b) => load(b) - load(a))[0];
}

function weightOf({ projects, files }: Pick<Family, 'projects' | 'files'>): number {
  return files.reduce((sum, file) => sum + sizeOf(file), PROJECT_WEIGHT * projects.length);
}

/** No model reads a lock file or generated code. */
function sizeOf(file: ChangedFile): number {
  return FILE_WEIGHT + (file.kind ? 0 : addedRanges(file).flatMap(linesOf).length);
}
