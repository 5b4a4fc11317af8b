import { createBudget } from '../../agent/budget.js';
import { providerOf } from '../../agent/free-tier.js';
import { runAgent } from '../../agent/run-agent.js';
import { createAgentSession } from '../../agent/session.js';
import type { Model } from '../../core/ports/model.js';
import { PROVIDERS } from '../../model/providers.js';
import { selectModels } from '../../model/select-models.js';
import type { RunContext } from '../../pipeline/setup/run-context.js';
import { buildConnectionTest } from '../../review/reviewer-task.js';
import { type DoctorCheck, type DoctorResult, problemFromError, runCheck } from './run-check.js';

interface ModelCheckOptions {
  /** The value of the `model` setting or of `--model`. */
  readonly spec: string | undefined;
  /** Whether a named model without its key is a problem, as it would be in a run. */
  readonly requireKey: boolean;
  readonly offline?: boolean;
}

const CHECK_NAME = 'model';
const NO_MODEL_NOTE = 'The scanners and tests run without a model.';
const SCHEMA_REFUSED_NOTE =
  "It refused the reviewers' schema, and answered with that in the prompt alone.";
const TOOLS_REFUSED_NOTE = 'It refused tool calls, so it will ask for tools in its JSON.';
const CHECK_BUDGET = { tokens: 100_000, milliseconds: 90_000 };
const BACKOFF_MS = 200;

/** Checks each model that a run would use, and each other provider key that is set. */
export async function checkModels(
  options: ModelCheckOptions,
  context: RunContext,
): Promise<DoctorCheck[]> {
  const { spec, requireKey } = options;
  const { models, freeTierFallback, missingKeys } = selectModels(spec, context.env);
  if (models.length === 0 && missingKeys.length === 0) {
    return [{ name: CHECK_NAME, ...noModelNote(spec) }];
  }

  const used = models.map((model, index) =>
    runCheck(index === 0 ? CHECK_NAME : 'fallback', () =>
      checkModel(model, options, context, freeTierFallback),
    ),
  );
  const unused = Object.keys(PROVIDERS)
    .filter((provider) => !models.some((model) => providerOf(model) === provider))
    .map((provider) => checkUnusedKey(provider, options, context));
  const checks = (await Promise.all([...used, ...unused])).flat();
  if (missingKeys.length === 0) return checks;

  const missing: DoctorCheck = {
    name: models.length === 0 ? CHECK_NAME : 'fallback',
    status: requireKey && models.length === 0 ? 'problem' : 'note',
    message: `\`${spec}\` needs ${missingKeys.join(' or ')}, which is not set.`,
    remedy: 'Set it, or choose another model.',
  };
  return [missing, ...checks];
}

function noModelNote(spec: string | undefined): DoctorResult {
  if (spec?.trim()) return { status: 'note', message: `Turned off. ${NO_MODEL_NOTE}` };
  const keys = Object.values(PROVIDERS).map(({ keyName }) => keyName);
  const remedy = `For reviewers too, set one of ${keys.join(', ')}.`;
  return { status: 'note', message: `No key is set. ${NO_MODEL_NOTE}`, remedy };
}

/** No run would use this key, so anything wrong with it is only a note. */
async function checkUnusedKey(
  provider: string,
  options: ModelCheckOptions,
  context: RunContext,
): Promise<DoctorCheck[]> {
  const outcomes = await checkProviderModels().catch((error) => [problemFromError(error)]);
  return outcomes.map(({ message, remedy = `To use it, pass --model ${provider}.` }) => ({
    name: 'unused key',
    status: 'note',
    message,
    remedy,
  }));

  async function checkProviderModels(): Promise<DoctorResult[]> {
    const { models } = selectModels(provider, context.env);
    return Promise.all(models.map((model) => checkModel(model, options, context)));
  }
}

async function checkModel(
  model: Model,
  { offline }: ModelCheckOptions,
  { env, redactor, log, describeVariable }: RunContext,
  freeTierFallback?: Model,
): Promise<DoctorResult> {
  const [key = ''] = selectModels(providerOf(model), env).keyNames;
  // A local server's model has a name only once the server has been asked.
  const describeModel = () => `${model.name}, using ${describeVariable(key)}.`;
  if (offline)
    return { status: 'note', message: `${describeModel()} Not tried, because of --offline.` };

  const session = createAgentSession({
    models: [model],
    freeTierFallback,
    budget: createBudget(CHECK_BUDGET),
    redactor,
    log,
    backoffMs: BACKOFF_MS,
  });
  const outcome = await runAgent(buildConnectionTest('doctor'), session);
  if (outcome.kind !== 'failed') {
    const refusesSchema = session.candidates.some((candidate) => candidate.refusesSchema);
    const refusesTools = session.candidates.some((candidate) => candidate.refusesTools);
    const notes = [
      ...session.notes,
      ...(refusesTools ? [TOOLS_REFUSED_NOTE] : []),
      ...(refusesSchema ? [SCHEMA_REFUSED_NOTE] : []),
    ].join(' ');
    return {
      status: notes ? 'note' : 'ok',
      message: `${describeModel()} ${notes || 'It answered.'}`,
    };
  }

  const { message = outcome.reason, remedy } = session.candidates[0]?.unusable ?? {};
  return { status: 'problem', message: `${describeModel()} ${message}`, remedy };
}
