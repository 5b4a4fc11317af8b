import { createHash } from 'node:crypto';
import { digestOf } from '../../core/digest.js';
import type { Project } from '../../core/records/project.js';
import { type Report, type Shard, VERIFIED_COMMITS } from '../../core/records/report.js';
import { analyzeChange } from '../analyze.js';
import type { Job } from '../job.js';
import { planTests } from '../testing/plan-tests.js';
import { splitWork } from './split-work.js';

/** Does one shard's part of the work. Its fixes are verified again once the reports are merged. */
export async function analyzeShard(
  job: Job,
  shard: Pick<Shard, 'index' | 'total'>,
): Promise<Report> {
  const whole = job.change;
  const plan = await planTests(job);
  const assignments = splitWork(plan, whole.files, shard.total);
  const assignment = assignments[shard.index - 1] ?? { projects: [], files: [] };

  const affected = plan.affected.filter((project) => assignment.projects.includes(project));

  function reports(project: Project, path: string): boolean {
    const testers = assignments.filter(({ projects }) => projects.includes(project));
    const owner = testers.find(({ files }) => files.some((file) => file.path === path));
    return (owner ?? testers[0]) === assignment;
  }

  const assignedFiles = new Set(assignment.files);
  const files = whole.files.filter((file) => assignedFiles.has(file));
  // Only the first shard handles what belongs to no file, such as the commit history.
  const rest = shard.index === 1 ? {} : { history: undefined, cutPaths: [], unreviewed: [] };
  const change = { ...whole, ...rest, files, whole };
  const role = { reports, isFirst: shard.index === 1 };
  const report = await analyzeChange({ ...job, change, shard: role }, { ...plan, affected });

  const settings = digestOf(JSON.stringify(job.config), 16);
  const stamp = { ...shard, head: await identifyHead(job), settings };
  return { ...report, shard: stamp, [VERIFIED_COMMITS]: [] };
}

/** Returns the head commit. A work tree has none, so a hash of its changed files stands in. */
export async function identifyHead({ subject, change }: Job): Promise<string> {
  if (subject.pullRequest) return subject.pullRequest.headSha;
  const hash = createHash('sha256');
  for (const path of change.touchedPaths) {
    const state = await change.head.read(path);
    hash
      .update(JSON.stringify([path, state?.mode, state?.bytes.length]))
      .update(state?.bytes ?? '');
  }
  return hash.digest('hex');
}
