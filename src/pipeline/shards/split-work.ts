import { addedRanges, type ChangedFile } from '../../core/records/change.js';
import type { Project } from '../../core/records/project.js';
import { lineNumbers } from '../../core/text/lines.js';
import { ownerOf } from '../../toolchains/discovery/ownership.js';
import type { TestPlan } from '../testing/plan-tests.js';

/** The rough cost, in changed lines, of installing and testing a project, and of any one file. */
const PROJECT_WEIGHT = 500;
const FILE_WEIGHT = 10;

interface ShardAssignment {
  readonly projects: Project[];
  readonly files: ChangedFile[];
}

/** Projects that depend on each other, whose findings and fixes must be seen together. */
interface ProjectGroup {
  readonly projects: readonly Project[];
  readonly files: readonly ChangedFile[];
  readonly shards: ShardAssignment[];
}

/**
 * The split is deterministic, because every shard computes it separately. A file goes to a shard
 * that installs its project. Shards with no group of their own share the largest group's files.
 */
export function splitWork(
  plan: TestPlan,
  files: readonly ChangedFile[],
  total: number,
): ShardAssignment[] {
  const shards = Array.from(
    { length: total },
    (): ShardAssignment => ({ projects: [], files: [] }),
  );
  const largestFirst = files.toSorted(
    (a, b) => sizeOf(b) - sizeOf(a) || (a.path < b.path ? -1 : 1),
  );
  const owners = new Map(files.map((file) => [file, ownerOf(plan.projects, file.path)]));
  const groups = groupDependentProjects(plan.affected)
    .map((projects): ProjectGroup => {
      const own = largestFirst.filter((file) => projects.some((it) => it === owners.get(file)));
      return { projects, files: own, shards: [] };
    })
    .sort((a, b) => weightOf(b) - weightOf(a));

  const loads = new Map(shards.map((shard) => [shard, 0]));
  function addToLightest(among: readonly ShardAssignment[], weight: number): ShardAssignment {
    const shard = among.reduce((a, b) => ((loads.get(b) ?? 0) < (loads.get(a) ?? 0) ? b : a));
    loads.set(shard, (loads.get(shard) ?? 0) + weight);
    return shard;
  }

  for (const group of groups) group.shards.push(addToLightest(shards, weightOf(group)));
  for (const idleShard of shards.slice(groups.length)) busiestGroup(groups)?.shards.push(idleShard);

  loads.clear();
  for (const { projects, files: own, shards: groupShards } of groups) {
    for (const groupShard of groupShards)
      addToLightest([groupShard], PROJECT_WEIGHT * projects.length).projects.push(...projects);
    for (const file of own) addToLightest(groupShards, sizeOf(file)).files.push(file);
  }
  const placed = new Set(groups.flatMap((group) => group.files));
  for (const file of largestFirst.filter((each) => !placed.has(each))) {
    addToLightest(shards, sizeOf(file)).files.push(file);
  }
  return shards;
}

function groupDependentProjects(projects: readonly Project[]): Project[][] {
  const uses = (a: Project, b: Project): boolean => a.dependsOn.includes(b.id);
  let groups: Project[][] = [];
  for (const project of projects) {
    const related = groups.filter((group) =>
      group.some((it) => uses(it, project) || uses(project, it)),
    );
    groups = [...groups.filter((group) => !related.includes(group)), [...related.flat(), project]];
  }
  return groups;
}

/** Returns the group with the most to read per shard, among those with more files than shards. */
function busiestGroup(groups: readonly ProjectGroup[]): ProjectGroup | undefined {
  const load = ({ files, shards }: ProjectGroup): number =>
    weightOf({ projects: [], files }) / shards.length;
  return groups
    .filter(({ files, shards }) => files.length > shards.length)
    .sort((a, b) => load(b) - load(a))[0];
}

function weightOf({ projects, files }: Pick<ProjectGroup, 'projects' | 'files'>): number {
  return files.reduce((sum, file) => sum + sizeOf(file), PROJECT_WEIGHT * projects.length);
}

/** Lock files and generated code add no lines, because no model reads them. */
function sizeOf(file: ChangedFile): number {
  return FILE_WEIGHT + (file.kind ? 0 : addedRanges(file).flatMap(lineNumbers).length);
}
