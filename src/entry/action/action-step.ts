import { type RepositoryAddress, repositoryUrl } from '../../core/records/pull-request.js';
import {
  createRunContext,
  type RunContext,
  type RunContextOptions,
} from '../../pipeline/setup/run-context.js';
import { type MemoryStore, openMemory } from '../../store/memory.js';
import { withSignsOfLife } from '../running-stages.js';
import { type ActionInputs, readInputs } from './inputs.js';
import { logEvent } from './job-log.js';
import { type ActionEvent, repositoryOfEvent } from './read-event.js';

/** The state of the Action's step. It has one GitHub client, so the login is fetched only once. */
export interface ActionStep {
  readonly event: ActionEvent;
  readonly address: RepositoryAddress;
  readonly options: ActionInputs &
    Required<Pick<RunContextOptions, 'onEvent' | 'signal' | 'github'>>;
  readonly context: RunContext;
  readonly memory: MemoryStore;
  readonly runUrl?: string;
}

export async function createActionStep(
  event: ActionEvent,
  signal: AbortSignal,
): Promise<ActionStep> {
  const inputs = { ...readInputs(), onEvent: withSignsOfLife(logEvent).sink, signal };
  const context = createRunContext(inputs);
  const address = repositoryOfEvent(event);
  const remote = context.gitRemote(address, inputs.pushToken);
  return {
    event,
    address,
    options: { ...inputs, github: await context.connectToGitHub(address) },
    context,
    memory: openMemory(remote, context.env, context.redactor),
    runUrl: event.runId ? `${repositoryUrl(address)}/actions/runs/${event.runId}` : undefined,
  };
}
