import type { Budget } from '../../agent/budget.js';
import { type AgentSession, createAgentSession } from '../../agent/session.js';
import type { Config, ConfigOverrides } from '../../config/schema.js';
import { usageError } from '../../core/errors.js';
import type { Skipped } from '../../core/records/report.js';
import { selectModels } from '../../model/select-models.js';
import { openCache } from '../../store/reply-cache.js';
import type { RunContext } from './run-context.js';

interface ModelSessionOptions {
  readonly config: Config;
  /** The settings that the user gave, without the defaults. */
  readonly chosen: ConfigOverrides;
  readonly cacheDir: string;
  readonly restore?: () => Promise<void>;
  /** Whether a named model without its key is an error. In CI it is not: forks get no keys. */
  readonly requireKey: boolean;
  readonly budget: Budget;
}

/** Chooses the models, and logs where the code will be sent before any of it is. */
export function openModelSession(
  { config, chosen, cacheDir, restore, requireKey, budget }: ModelSessionOptions,
  { env, redactor, log, signal, describeVariable }: RunContext,
): { session?: AgentSession; skipped: Skipped[] } {
  const spec = config.model;
  const { models, freeTierFallback, keyNames, missingKeys } = selectModels(spec, env);
  if (models.length > 0) {
    const names = models.map(({ name }) => name).join(', then ');
    log.info(`Code goes to ${names}, using ${keyNames.map(describeVariable).join(' and ')}.`);
    const cache = openCache(cacheDir, log, restore);
    const session = createAgentSession({
      models,
      freeTierFallback,
      isDepthChosen: chosen.depth !== undefined,
      budget,
      redactor,
      log,
      signal,
      cache: config.cache ? cache : undefined,
      // A command that bypasses cached replies still uses the cached rate limits.
      limitsCache: chosen.cache === false ? undefined : cache,
      requestLimit: config['max-request-tokens'],
    });
    return { session, skipped: [] };
  }
  if (missingKeys.length === 0) return { skipped: [] };

  const message = `The model \`${spec}\` needs ${missingKeys.join(' or ')}, which is not set.`;
  if (!requireKey) return { skipped: [{ stage: 'review', reason: message, incomplete: false }] };
  throw usageError({ code: 'key-missing', message, remedy: 'Set it, or choose the model `none`.' });
}
