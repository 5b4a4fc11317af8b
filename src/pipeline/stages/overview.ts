import type { ChangeDescription, Overview } from '../../core/records/overview.js';
import type { CheckOf } from '../../overview/edited-functions.js';
import { checksFromTests } from '../../overview/function-checks.js';
import { listEdits } from '../../overview/list-edits.js';
import type { Job } from '../job.js';
import type { TestResults } from '../testing/test-projects.js';

export function checksOf({ byProject, comparison }: TestResults): CheckOf {
  const projects = byProject.flatMap(({ testedProject }) => testedProject ?? []);
  return checksFromTests(projects, comparison?.compared);
}

/** Undefined where whole files are reviewed, since nothing has changed. */
export async function buildOverview(
  { change }: Job,
  checkOf: CheckOf,
  description?: ChangeDescription,
): Promise<Overview | undefined> {
  const files = change.base ? await listEdits(change, checkOf) : [];
  return files.length > 0 ? { files, description } : undefined;
}
