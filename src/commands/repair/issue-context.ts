import type { AgentSession } from '../../agent/session.js';
import { matchesGlobs } from '../../core/paths/globs.js';
import type { ModelTool } from '../../core/ports/model.js';
import type { Change } from '../../core/records/change.js';
import type { Issue } from '../../core/records/issue.js';
import { type CodeIndex, indexCode } from '../../locate/code-index.js';
import { codeAccessOf, type Job } from '../../pipeline/job.js';
import type { CodeAccess } from '../../review/tools/code-access.js';
import { createReadingTools } from '../../review/tools/reading-tools.js';

/** What every agent that works on an issue is given. */
export interface IssueContext {
  readonly issue: Issue;
  readonly change: Change;
  readonly index: CodeIndex;
  readonly access: CodeAccess;
  readonly tools: readonly ModelTool[];
  readonly session: AgentSession;
}

/** Indexes the code. The result lacks only the `session`, since a job may have no model. */
export async function createIssueContext(job: Job, issue: Issue) {
  const { change, config } = job;
  const index = await indexCode(change.head, matchesGlobs(config.ignore));
  const access = codeAccessOf(job);
  return { issue, change, index, access, tools: createReadingTools(access) };
}
