import { ModelError, type ModelFault } from '../core/ports/model.js';
import { REDACTED } from '../core/secrets/redact.js';
import { truncate } from '../core/text/words.js';
import { proxyErrorIn } from '../http/proxy-error.js';
import { defaultsFor } from './defaults.js';
import type { Endpoint } from './endpoint.js';
import { classify, type Failure, readFailure } from './failure.js';
import { PROVIDERS } from './providers.js';

type Wording = readonly [message: string, remedy: string];

/** Gives a sentence and a remedy, worded the same whichever agent met the fault. */
export function toModelError(thrown: unknown, name: string, endpoint: Endpoint): ModelError {
  if (thrown instanceof ModelError) return thrown;
  const proxyError = proxyErrorIn(thrown);
  if (proxyError) {
    const { message, remedy } = proxyError;
    return new ModelError({ fault: 'unreachable', message, remedy });
  }
  const failure = readFailure(thrown);
  const fault = classify(failure);
  const [message, remedy] = describe(fault, failure, name, endpoint);
  const isServerError = fault === 'transient' && failure.status !== undefined;
  return new ModelError({ ...failure, fault, message, remedy, isServerError });
}

function describe(fault: ModelFault, failure: Failure, name: string, endpoint: Endpoint): Wording {
  const { keyName } = PROVIDERS[endpoint.provider];
  const { host } = new URL(endpoint.baseUrl);
  switch (fault) {
    case 'bad-key':
      return endpoint.key
        ? [`${host} refused the key in ${keyName}.`, 'Set a valid key that may use this model.']
        : [`${host} asks for a key.`, `Set ${keyName}.`];
    case 'unknown-model':
      return [`${name} is retired, or unknown to ${host}.`, anotherModel(endpoint)];
    case 'quota':
      if (failure.freeTier)
        return [`The free quota for ${name} is spent.`, beyondFreeTier(endpoint)];
      return [
        `The quota for ${name} is spent.`,
        'Wait for it to reset, raise it with the provider, or list a fallback in `model`.',
      ];
    case 'rate-limit':
      return [
        `${name} is over its rate limit.`,
        'Run again later, run fewer `agents`, or list a fallback in `model`.',
      ];
    case 'too-large':
      return [
        `The request is too large for ${name}.`,
        'Review a smaller change, or use a model or plan that takes more tokens.',
      ];
    case 'invalid-output':
      return [`${name} wrote JSON that its provider refused.`, 'Choose another `model`.'];
    case 'transient':
    case 'unreachable':
    case 'timeout':
      return failure.status
        ? [`${host} failed with a server error.`, 'Run again later, or list a fallback in `model`.']
        : [`No readable answer came from ${host}.`, checkAddress(endpoint)];
    case 'rejected':
      return [
        `${host} rejected the request for ${name}: "${quote(failure.message, endpoint)}".`,
        'Check that the model can chat and write JSON, or choose another `model`.',
      ];
  }
}

function anotherModel({ provider, baseUrl, id }: Endpoint) {
  const usual = defaultsFor(provider, baseUrl).id;
  const example =
    usual && usual !== id ? `such as \`${provider}/${usual}\`` : `as \`${provider}/ID\``;
  const { urlName, baseUrl: usualUrl } = PROVIDERS[provider];
  const path = usual ? '' : `, and check that ${urlName} ends as ${usualUrl} does`;
  return `Set \`model\` to one that it serves, ${example}${path}.`;
}

function beyondFreeTier({ provider, baseUrl, id }: Endpoint) {
  const { freeTierId = id } = defaultsFor(provider, baseUrl);
  const other = freeTierId === id ? 'a fallback' : `\`${provider}/${freeTierId}\``;
  return `Wait for it to reset, turn on billing for the key, or list ${other} in \`model\`.`;
}

function checkAddress({ provider, baseUrl }: Endpoint) {
  const { urlName, baseUrl: usualUrl } = PROVIDERS[provider];
  if (baseUrl === usualUrl) return 'Check the network, and run again.';
  return `Check that the server is running, and that ${urlName} reaches it from here.`;
}

/** Shortens a server's message and redacts our key, which some servers echo. */
function quote(message: string, { key }: Endpoint) {
  const safe = key ? message.replaceAll(key, REDACTED) : message;
  return truncate(safe.replace(/\s+/g, ' ').trim().replace(/\.$/, ''), 300);
}
