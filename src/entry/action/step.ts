import { type RepositoryAddress, repositoryUrl } from '../../core/records/pull-request.js';
import type { GitHub } from '../../github/client.js';
import { type MemoryStore, openMemory } from '../../store/memory.js';
import { connectTo, remoteOf } from '../github.js';
import { type Surroundings, surroundingsOf } from '../surroundings.js';
import { addressOf, type JobContext } from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import { logEvent } from './job-log.js';

/** What every kind of event starts from. All share one client, which asks who it is only once. */
export interface Step {
  readonly context: JobContext;
  readonly address: RepositoryAddress;
  readonly options: Inputs & { readonly github: GitHub };
  readonly surroundings: Surroundings;
  readonly memory: MemoryStore;
  readonly runUrl?: string;
}

export async function openStep(context: JobContext, signal: AbortSignal): Promise<Step> {
  const inputs = { ...readInputs(), onEvent: logEvent, signal };
  const surroundings = surroundingsOf(inputs);
  const address = addressOf(context);
  const remote = remoteOf(address, inputs.pushToken ?? surroundings.githubToken(), signal);
  return {
    context,
    address,
    options: { ...inputs, github: await connectTo(address, surroundings) },
    surroundings,
    memory: openMemory(remote, surroundings.env),
    runUrl: context.runId ? `${repositoryUrl(address)}/actions/runs/${context.runId}` : undefined,
  };
}
