import type { CommandResult } from '../core/ports/sandbox.js';
import type { RehearsalStage } from '../core/records/rehearsal.js';
import type { InstallRequest } from '../workspace/install-request.js';
import type { WorkspaceLayout } from '../workspace/layout.js';
import { describeEnding, withoutRoot } from '../workspace/output.js';

export type RehearsalStageResult = Pick<RehearsalStage, 'status' | 'summary' | 'log'>;

/** What the policy says of starting an installed package. */
export interface StartSettings {
  readonly 'start-command'?: string;
  readonly 'health-path'?: string;
}

/** The last three stages. One that passed leads on to the next. */
export type PackageStageResult = RehearsalStageResult & { next?(): Promise<InstallStageResult> };
export type InstallStageResult = RehearsalStageResult & {
  next?(settings: StartSettings): Promise<RehearsalStageResult>;
};

export function passed(summary: string, log = ''): RehearsalStageResult {
  return { status: 'passed', summary, log };
}

export function failed(summary: string, log = ''): RehearsalStageResult {
  return { status: 'failed', summary, log };
}

export function skipped(summary: string): RehearsalStageResult {
  return { status: 'skipped', summary, log: '' };
}

/** Without the sandbox's own paths, which differ in every run. */
export function commandLog({ output }: CommandResult, layout: WorkspaceLayout): string {
  const { root, packagesFolder, runFolder } = layout;
  const folders = [root, layout.readOnlyPath(packagesFolder), packagesFolder, runFolder];
  return folders.reduce((text, folder) => withoutRoot(text, folder), output);
}

export function failedCommand(
  name: string,
  result: CommandResult,
  layout: WorkspaceLayout,
): RehearsalStageResult {
  return failed(`\`${name}\` failed (${describeEnding(result)}).`, commandLog(result, layout));
}

/** The same order for a place that has none of the project's files. */
export function withoutProjectFiles(request: InstallRequest): InstallRequest {
  const head = { ...request.head, checkOut: async () => {} };
  return { ...request, head, project: { ...request.project, folder: '' } };
}
