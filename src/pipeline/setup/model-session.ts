import type { Budget } from '../../agent/budget.js';
import { type AgentSession, createAgentSession } from '../../agent/session.js';
import type { Config, ConfigOverrides } from '../../config/schema.js';
import { usageError } from '../../core/errors.js';
import type { Skipped } from '../../core/records/report.js';
import type { RunContext } from '../../entry/surroundings.js';
import { selectModels } from '../../model/select.js';
import { openCache } from '../../store/cache.js';

export interface ModelOptions {
  readonly config: Config;
  /** The settings that the user gave, without the defaults. */
  readonly chosen: ConfigOverrides;
  readonly cacheDir: string;
  /** Whether a named model with no key is the caller's mistake. On a fork it is only a mode. */
  readonly requireKey: boolean;
  /** Where a variable came from, for those that are not the environment's own. */
  readonly sources: Readonly<Record<string, string>>;
  readonly budget: Budget;
  readonly signal?: AbortSignal;
}

/** Chooses the models, and says where the code is about to be sent before any of it is. */
export function openModels(
  { config, chosen, cacheDir, requireKey, sources, budget, signal }: ModelOptions,
  { env, redactor, log }: RunContext,
): { session?: AgentSession; skipped: Skipped[] } {
  const spec = config.model;
  const { models, freeTierFallback, keyNames, missingKeys } = selectModels(spec, env);
  if (models.length > 0) {
    const names = models.map(({ name }) => name).join(', then ');
    const keys = keyNames.map((name) => `${name} from ${sources[name] ?? 'the environment'}`);
    log.info(`Code goes to ${names}, using ${keys.join(' and ')}.`);
    const cache = openCache(cacheDir, log);
    const requestLimit = config['max-request-tokens'];
    const session = createAgentSession({
      models,
      freeTierFallback,
      isDepthChosen: chosen.depth !== undefined,
      budget,
      redactor,
      log,
      signal,
      cache: config.cache ? cache : undefined,
      // A command that wants fresh replies still gains from knowing the limits.
      limitsCache: chosen.cache === false ? undefined : cache,
      requestLimit,
    });
    return { session, skipped: [] };
  }
  if (missingKeys.length === 0) return { skipped: [] };

  const message = `The model \`${spec}\` needs ${missingKeys.join(' or ')}, which is not set.`;
  if (!requireKey) return { skipped: [{ stage: 'review', reason: message, incomplete: false }] };
  throw usageError({ code: 'key-missing', message, remedy: 'Set it, or choose the model `none`.' });
}
