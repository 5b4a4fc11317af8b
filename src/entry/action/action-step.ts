import { assetPath } from '../../core/assets.js';
import { type RepositoryAddress, repositoryUrl } from '../../core/records/pull-request.js';
import {
  createRunContext,
  type RunContext,
  type RunContextOptions,
} from '../../pipeline/setup/run-context.js';
import { type MemoryStore, openMemory } from '../../store/memory.js';
import { withSignsOfLife } from '../running-stages.js';
import { type ActionCache, openActionCache } from './cache/action-cache.js';
import { cachePolicyFor } from './cache/cache-policy.js';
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
  /** Absent if this job does not use the runner's cache service. */
  readonly cache?: ActionCache;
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
  const policy = cachePolicyFor(event, inputs);
  const nodeArguments = [assetPath(import.meta.url, 'entry/bin.js')];
  const cache =
    policy && openActionCache(policy, { env: inputs.env, signal, nodeArguments }, context.log);
  return {
    cache,
    event,
    address,
    options: { ...inputs, remoteCache: cache, github: await context.connectToGitHub(address) },
    context,
    memory: openMemory(remote, context.env, context.redactor),
    runUrl: event.runId ? `${repositoryUrl(address)}/actions/runs/${event.runId}` : undefined,
  };
}
