import { createBudget } from '../../agent/budget.js';
import { providerOf } from '../../agent/free-tier.js';
import { runAgent } from '../../agent/run.js';
import { createAgentSession } from '../../agent/session.js';
import type { Model } from '../../core/ports/model.js';
import { PROVIDERS } from '../../model/providers.js';
import { selectModels } from '../../model/select.js';
import { trialTask } from '../../review/call.js';
import type { Surroundings } from '../surroundings.js';
import { type Check, check, type Outcome, problemOf } from './check.js';

export interface ModelCheckOptions {
  /** As the `model` setting. */
  readonly spec: string | undefined;
  /** Whether a named model with no key is the caller's mistake, as it is in a run. */
  readonly requireKey: boolean;
  readonly sources: Readonly<Record<string, string>>;
  readonly offline?: boolean;
}

const NAME = 'model';
const WITHOUT_MODEL = 'The scanners and tests run without a model.';
const WITHOUT_SCHEMA =
  "It refused the reviewers' schema, and answered with that in the prompt alone.";
const LIMITS = { tokens: 100_000, milliseconds: 90_000 };
const BACKOFF_MS = 200;

/** A line for each model that a run would use, and for each other key that is set. */
export async function checkModels(
  options: ModelCheckOptions,
  surroundings: Surroundings,
): Promise<Check[]> {
  const { spec, requireKey } = options;
  const { models, freeTierFallback, missingKeys } = selectModels(spec, surroundings.env);
  if (models.length === 0 && missingKeys.length === 0) return [noModel(spec)];

  const used = models.map((model, index) =>
    check(index === 0 ? NAME : 'fallback', () =>
      examine(model, options, surroundings, freeTierFallback),
    ),
  );
  const spare = Object.keys(PROVIDERS)
    .filter((provider) => !models.some((model) => providerOf(model) === provider))
    .map((provider) => checkSpareKey(provider, options, surroundings));
  const checks = (await Promise.all([...used, ...spare])).flat();
  if (missingKeys.length === 0) return checks;

  const missing: Check = {
    name: models.length === 0 ? NAME : 'fallback',
    status: requireKey && models.length === 0 ? 'problem' : 'note',
    message: `\`${spec}\` needs ${missingKeys.join(' or ')}, which is not set.`,
    remedy: 'Set it, or choose another model.',
  };
  return [missing, ...checks];
}

function noModel(spec: string | undefined): Check {
  if (spec?.trim()) return { name: NAME, status: 'note', message: `Turned off. ${WITHOUT_MODEL}` };
  const keys = Object.values(PROVIDERS).map(({ keyName }) => keyName);
  return {
    name: NAME,
    status: 'note',
    message: `No key is set. ${WITHOUT_MODEL}`,
    remedy: `For reviewers too, set one of ${keys.join(', ')}.`,
  };
}

/** No run would use it, so nothing that is wrong with it is a problem. */
async function checkSpareKey(
  provider: string,
  options: ModelCheckOptions,
  surroundings: Surroundings,
): Promise<Check[]> {
  const outcomes = await examineAll().catch((error) => [problemOf(error)]);
  return outcomes.map(({ message, remedy = `To use it, pass --model ${provider}.` }) => ({
    name: 'unused key',
    status: 'note',
    message,
    remedy,
  }));

  async function examineAll(): Promise<Outcome[]> {
    const { models } = selectModels(provider, surroundings.env);
    return Promise.all(models.map((model) => examine(model, options, surroundings)));
  }
}

async function examine(
  model: Model,
  { sources, offline }: ModelCheckOptions,
  { env, redactor, log }: Surroundings,
  freeTierFallback?: Model,
): Promise<Outcome> {
  const [key = ''] = selectModels(providerOf(model), env).keyNames;
  // A local server's model has a name only once the server has been asked.
  const choice = () => `${model.name}, using ${key} from ${sources[key] ?? 'the environment'}.`;
  if (offline) return { status: 'note', message: `${choice()} Not tried, because of --offline.` };

  const budget = createBudget(LIMITS);
  const models = [model];
  const session = createAgentSession({
    models,
    freeTierFallback,
    budget,
    redactor,
    log,
    backoffMs: BACKOFF_MS,
  });
  const outcome = await runAgent(trialTask('doctor'), session);
  if (outcome.kind !== 'failed') {
    const refusesSchema = session.candidates.some((candidate) => candidate.refusesSchema);
    const notes = [...session.notes, ...(refusesSchema ? [WITHOUT_SCHEMA] : [])].join(' ');
    return { status: notes ? 'note' : 'ok', message: `${choice()} ${notes || 'It answered.'}` };
  }

  const { message = outcome.reason, remedy } = session.candidates[0]?.unusable ?? {};
  return { status: 'problem', message: `${choice()} ${message}`, remedy };
}
