import type { CommandResult } from '../core/ports/sandbox.js';
import type { RehearsalStage } from '../core/records/rehearsal.js';
import { describeEnding, withoutRoot } from '../workspace/command-output.js';
import type { Installation, InstallRequest } from '../workspace/install-request.js';
import type { WorkspaceLayout } from '../workspace/layout.js';

export type StageResult = Pick<RehearsalStage, 'status' | 'summary' | 'log'>;

export interface StartSettings {
  readonly 'start-command'?: string;
  readonly 'health-path'?: string;
}

/** A stage that passed has `next`, which runs the following stage. */
type WithNext<Next> = StageResult & { next?(settings: StartSettings): Promise<Next> };
export type InstallStageResult = WithNext<StageResult>;
export type PackageStageResult = WithNext<InstallStageResult>;
export type BuildStageResult = WithNext<PackageStageResult> & { installation?: Installation };

export function passed(summary: string, log = ''): StageResult {
  return { status: 'passed', summary, log };
}

export function failed(summary: string, log = ''): StageResult {
  return { status: 'failed', summary, log };
}

export function skipped(summary: string): StageResult {
  return { status: 'skipped', summary, log: '' };
}

/** A command's output without the sandbox's paths, which differ in every run. */
export function commandLog({ output }: CommandResult, layout: WorkspaceLayout): string {
  const { root, packagesFolder, runFolder } = layout;
  const folders = [root, layout.readOnlyPath(packagesFolder), packagesFolder, runFolder];
  return folders.reduce((text, folder) => withoutRoot(text, folder), output);
}

export function failedCommand(
  name: string,
  result: CommandResult,
  layout: WorkspaceLayout,
): StageResult {
  return failed(`\`${name}\` failed (${describeEnding(result)}).`, commandLog(result, layout));
}

/** The same request for an empty workspace, in which only the built package gets installed. */
export function withoutProjectFiles(request: InstallRequest): InstallRequest {
  const head = { ...request.head, checkOut: async () => {} };
  return { ...request, head, project: { ...request.project, folder: '' } };
}
