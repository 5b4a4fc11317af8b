import { repositoryUrl } from '../../core/records/pull-request.js';
import { createRunContext } from '../../pipeline/setup/run-context.js';
import { openMemory } from '../../store/memory.js';
import { readInputs } from './inputs.js';
import { logEvent } from './job-log.js';
import { type ActionEvent, repositoryOfEvent } from './read-event.js';

/** The state of the Action's step. It has one GitHub client, so the login is fetched only once. */
export type ActionStep = Awaited<ReturnType<typeof createActionStep>>;

export async function createActionStep(event: ActionEvent, signal: AbortSignal) {
  const inputs = { ...readInputs(), onEvent: logEvent, signal };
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
