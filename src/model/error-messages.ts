import { ModelError } from '../core/ports/model.js';
import { REDACTED } from '../core/secrets/redact.js';
import { truncate } from '../core/text/format.js';
import { findProxyError } from '../http/proxy-error.js';
import { defaultsFor } from './defaults.js';
import type { ModelEndpoint } from './endpoint.js';
import { parseSdkError, type SdkError } from './parse-sdk-error.js';
import { PROVIDERS } from './providers.js';

type ErrorText = readonly [message: string, remedy: string];

/** Gives a sentence and a remedy, worded the same whichever agent met the fault. */
export function toModelError(thrown: unknown, name: string, endpoint: ModelEndpoint): ModelError {
  if (thrown instanceof ModelError) return thrown;
  const proxyError = findProxyError(thrown);
  if (proxyError) {
    const { message, remedy } = proxyError;
    return new ModelError({ fault: 'unreachable', message, remedy });
  }
  const failure = parseSdkError(thrown);
  const [message, remedy] = describeFault(failure, name, endpoint);
  const isServerError = failure.fault === 'transient' && failure.status !== undefined;
  return new ModelError({ ...failure, message, remedy, isServerError });
}

function describeFault(failure: SdkError, name: string, endpoint: ModelEndpoint): ErrorText {
  const { keyName } = PROVIDERS[endpoint.provider];
  const { host } = new URL(endpoint.baseUrl);
  switch (failure.fault) {
    case 'bad-key':
      return endpoint.key
        ? [`${host} refused the key in ${keyName}.`, 'Set a valid key that may use this model.']
        : [`${host} asks for a key.`, `Set ${keyName}.`];
    case 'unknown-model':
      return [`${name} is retired, or unknown to ${host}.`, unknownModelRemedy(endpoint)];
    case 'quota':
      if (failure.freeTier)
        return [`The free quota for ${name} is spent.`, freeQuotaRemedy(endpoint)];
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
        : [`No readable answer came from ${host}.`, unreachableRemedy(endpoint)];
    case 'rejected':
      return [
        `${host} rejected the request for ${name}: "${redactAndShorten(failure.message, endpoint)}".`,
        'Check that the model can chat and write JSON, or choose another `model`.',
      ];
  }
}

function unknownModelRemedy({ provider, baseUrl, id }: ModelEndpoint) {
  const usual = defaultsFor(provider, baseUrl).id;
  const example =
    usual && usual !== id ? `such as \`${provider}/${usual}\`` : `as \`${provider}/ID\``;
  const { urlName, baseUrl: usualUrl } = PROVIDERS[provider];
  const path = usual ? '' : `, and check that ${urlName} has the API's path, as ${usualUrl} does`;
  return `Set \`model\` to one that it serves, ${example}${path}.`;
}

function freeQuotaRemedy({ provider, baseUrl, id }: ModelEndpoint) {
  const { freeTierId = id } = defaultsFor(provider, baseUrl);
  const other = freeTierId === id ? 'a fallback' : `\`${provider}/${freeTierId}\``;
  return `Wait for it to reset, turn on billing for the key, or list ${other} in \`model\`.`;
}

function unreachableRemedy({ provider, baseUrl }: ModelEndpoint) {
  const { urlName, baseUrl: usualUrl } = PROVIDERS[provider];
  if (baseUrl === usualUrl) return 'Check the network, and run again.';
  return `Check that the server is running, and that ${urlName} reaches it from here.`;
}

/** Some servers echo our key in their message. */
function redactAndShorten(message: string, { key }: ModelEndpoint) {
  const safe = key ? message.replaceAll(key, REDACTED) : message;
  return truncate(safe.replace(/\s+/g, ' ').trim().replace(/\.$/, ''), 300);
}
