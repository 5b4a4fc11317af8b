import { usageError } from '../core/errors.js';
import type { Environment } from '../core/ports/environment.js';
import type { Model } from '../core/ports/model.js';
import { createFetch } from '../http/fetch.js';
import { createModel } from './create-model.js';
import { defaultsFor } from './defaults.js';
import type { ProviderName } from './endpoint.js';
import { PROVIDERS } from './providers.js';

export interface ModelChoice {
  /** The preferred model, then its fallbacks. Empty when there is no model. */
  readonly models: readonly Model[];
  /** Tried last, once the key proves to be on the free tier. Set only if the user named no id. */
  readonly freeTierFallback?: Model;
  /** The variables that gave access: a key, or `OPENAI_BASE_URL` for a server without one. */
  readonly keyNames: readonly string[];
  /** The keys that the named models need, and that are not set. */
  readonly missingKeys: readonly string[];
}

interface RequestedModel {
  readonly provider: ProviderName;
  readonly id?: string;
}

const PROVIDER_NAMES = Object.keys(PROVIDERS) as ProviderName[];

/** Reads `provider/id[,provider/id...]` or `none`. Without a spec, the keys that are set decide. */
export function selectModels(spec: string | undefined, env: Environment): ModelChoice {
  const requested = parseSpec(spec ?? '', env);
  const available = requested.filter(({ provider }) => accessVariable(provider, env));
  const unavailable = requested.filter((model) => !available.includes(model));
  return {
    models: available.map((model) => modelFor(model, env)),
    freeTierFallback: freeTierFallbackFor(available, env),
    keyNames: unique(available.flatMap(({ provider }) => accessVariable(provider, env) ?? [])),
    missingKeys: unique(unavailable.map(({ provider }) => PROVIDERS[provider].keyName)),
  };
}

function freeTierFallbackFor(requested: readonly RequestedModel[], env: Environment) {
  for (const { provider } of requested.filter(({ id }) => id === undefined)) {
    const id = defaultsFor(provider, baseUrlFor(provider, env)).freeTierId;
    if (id && !requested.some((model) => model.id === id)) return modelFor({ provider, id }, env);
  }
  return undefined;
}

function parseSpec(spec: string, env: Environment): RequestedModel[] {
  const entries = unique(spec.split(',').map((entry) => entry.trim())).filter(Boolean);
  if (entries.some((entry) => entry.toLowerCase() === 'none')) {
    if (entries.length === 1) return [];
    throw badSpec('`none` is listed among other models.', 'Give it alone, or leave it out.');
  }
  const configured = PROVIDER_NAMES.filter((provider) => accessVariable(provider, env));
  if (entries.length === 0) return configured.slice(0, 1).map((provider) => ({ provider }));
  return entries.flatMap((entry) => parseEntry(entry, configured));
}

function parseEntry(entry: string, configured: readonly ProviderName[]): RequestedModel[] {
  const [prefix = '', ...rest] = entry.split('/');
  const provider = PROVIDER_NAMES.find((name) => name === prefix.toLowerCase());
  if (provider) return [{ provider, id: rest.join('/') || undefined }];

  const example = `\`${configured[0] ?? 'openai'}/${entry}\``;
  const remedy = `Begin with one of ${PROVIDER_NAMES.join(', ')}, as in ${example}.`;
  if (rest.length > 0) throw badSpec(`There is no model provider \`${prefix}\`.`, remedy);
  if (configured.length > 1) throw badSpec(`Several providers could serve \`${entry}\`.`, remedy);
  // With no key set, the missing one could be any provider's.
  const providers = configured.length === 1 ? configured : PROVIDER_NAMES;
  return providers.map((name) => ({ provider: name, id: entry }));
}

function accessVariable(provider: ProviderName, env: Environment): string | undefined {
  const { keyName, urlName } = PROVIDERS[provider];
  if (readVariable(keyName, env)) return keyName;
  if (provider !== 'openai') return undefined;
  const baseUrl = readVariable(urlName, env);
  // On a fork's pull request, a hosted service's address is still set when its key is not.
  const isHosted = baseUrl && URL.canParse(baseUrl) && defaultsFor(provider, baseUrl).id;
  return baseUrl && !isHosted ? urlName : undefined;
}

function modelFor({ provider, id }: RequestedModel, env: Environment): Model {
  const baseUrl = baseUrlFor(provider, env);
  const key = readVariable(PROVIDERS[provider].keyName, env);
  const defaults = defaultsFor(provider, baseUrl);
  const fetch = createFetch(baseUrl, env, { timeoutMs: defaults.timeoutMs });
  return createModel({ provider, baseUrl, key, id: id ?? defaults.id, fetch });
}

function baseUrlFor(provider: ProviderName, env: Environment): string {
  const { urlName, keyName, baseUrl } = PROVIDERS[provider];
  const given = readVariable(urlName, env) ?? baseUrl;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) {
    return given.replace(/\/+$/, '');
  }
  throw usageError({
    code: 'bad-base-url',
    message: `${urlName} is not a plain http or https address.`,
    remedy: `Give one like ${baseUrl}, and put any credential in ${keyName}.`,
  });
}

/** A blank value counts as unset, because that is how an Action receives a missing secret. */
function readVariable(name: string, env: Environment) {
  return env[name]?.trim() || undefined;
}

function badSpec(message: string, remedy: string) {
  return usageError({ code: 'bad-model', message, remedy });
}

function unique(items: readonly string[]) {
  return [...new Set(items)];
}
