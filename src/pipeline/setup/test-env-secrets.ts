import type { Config } from '../../config/schema.js';
import { passedVariableNames } from '../../config/test-env.js';
import type { Environment } from '../../core/ports/environment.js';
import { looksRandom } from '../../core/secrets/filters/randomness.js';
import { hideSecretsIn, type Redactor } from '../../core/secrets/redact.js';

const SECRET_NAME = /pass|pwd|secret|token|credential|(^|_)(key|auth)(_|$)/i;
const PASSWORD_IN_CONNECTION_STRING = /:\/\/[^/\s:@]*:([^/\s]+)@|\b(?:password|pwd)=([^\s&;]+)/gi;

/** Redacts the secrets in `test-env` variables, which tests may print. Hosts and ports stay. */
export function hideTestSecrets(config: Config, env: Environment, redactor: Redactor): void {
  const names = [config, ...config.projects].flatMap((settings) =>
    passedVariableNames(settings['test-env'] ?? []),
  );
  for (const name of names) {
    const value = env[name];
    if (!value) continue;
    const isAddress = value.includes('://');
    if (SECRET_NAME.test(name) || (!isAddress && looksRandom(value))) redactor.add(value);
    for (const [, inUrl, inField] of value.matchAll(PASSWORD_IN_CONNECTION_STRING)) {
      redactor.add(inUrl ?? inField ?? '');
    }
    hideSecretsIn({ text: value, path: '' }, redactor);
  }
}
