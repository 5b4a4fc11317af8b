// Two heads mostly arise when the base branch gains a migration while a pull request is open.
import type { CheckProblem, ProjectCheck } from '../../core/ports/checks.js';
import type { Change, FileWrite } from '../../core/records/change.js';
import { toCheckFinding } from './check-finding.js';
import type { CheckOptions, FoundErrors } from './report-new-errors.js';

/** Reports the change's migrations that are a second head beside the base branch's newer ones. */
export async function findMergeConflicts(
  check: ProjectCheck,
  options: CheckOptions,
): Promise<FoundErrors[]> {
  const { change, budget } = options;
  const own = change.files.filter(({ path, base }) => !base && check.isMigration?.(path));
  const overlay = own.length > 0 ? await readNewerMigrations(check, change) : [];
  if (overlay.length === 0) return [];

  const { problems } = await check.run({ overlay, timeoutMs: budget.remainingMs() });
  const conflicts = problems.filter(
    ({ code, path }) => code === 'conflict' && own.some((file) => file.path === path),
  );
  const found = conflicts.map(async (conflict) => {
    const problem: CheckProblem = {
      ...conflict,
      title: `${conflict.title} once the base branch is merged`,
    };
    const blamed = { path: problem.path, line: problem.line ?? 1, problems: [problem] } as const;
    const finding = await toCheckFinding(options, check, blamed, 0);
    const message = `${finding.message} The base branch has gained a migration. Merge it, and put this one after that.`;
    // No patch of this branch alone can be shown to fix it, so without problems the gate admits none.
    return { finding: { ...finding, message }, check, problems: [] };
  });
  return Promise.all(found);
}

async function readNewerMigrations(
  check: ProjectCheck,
  { base, baseTip, head }: Change,
): Promise<FileWrite[]> {
  if (!base || !baseTip || baseTip.commit === base.commit) return [];
  const known = new Set([...(await base.paths()), ...(await head.paths())]);
  const paths = (await baseTip.paths()).filter((it) => !known.has(it) && check.isMigration?.(it));
  return Promise.all(paths.map(async (path) => ({ path, state: await baseTip.read(path) })));
}
