import type { CommandResult } from '../core/ports/sandbox.js';
import type { RehearsalStage } from '../core/records/rehearsal.js';
import type { Order } from '../toolchains/install.js';
import type { Layout } from '../workspace/layout.js';
import { withoutRoot } from '../workspace/output.js';

export type Step = Pick<RehearsalStage, 'status' | 'summary' | 'log'>;

/** What the policy says of starting an installed package. */
export interface StartSettings {
  readonly 'start-command'?: string;
  readonly 'health-path'?: string;
}

/** The last three stages. One that passed leads on to the next. */
export type Packed = Step & { next?(): Promise<Installed> };
export type Installed = Step & { next?(settings: StartSettings): Promise<Step> };

export function passed(summary: string, log = ''): Step {
  return { status: 'passed', summary, log };
}

export function failed(summary: string, log = ''): Step {
  return { status: 'failed', summary, log };
}

export function skipped(summary: string): Step {
  return { status: 'skipped', summary, log: '' };
}

/** Without the sandbox's own paths, which differ in every run. */
export function logOf({ output }: Pick<CommandResult, 'output'>, layout: Layout): string {
  const places = [
    layout.root,
    layout.sealedPath(layout.environment),
    layout.environment,
    layout.area,
  ];
  return places.reduce((text, place) => withoutRoot(text, place), output);
}

export function failedCommand(name: string, result: CommandResult, layout: Layout): Step {
  const how = result.ending === 'exited' ? `exit code ${result.exitCode}` : result.ending;
  return failed(`\`${name}\` failed (${how}).`, logOf(result, layout));
}

/** The same order for a place that has none of the project's files. */
export function inEmptyPlace(order: Order): Order {
  const head = { ...order.head, checkOut: async () => {} };
  return { ...order, head, project: { ...order.project, folder: '' } };
}
