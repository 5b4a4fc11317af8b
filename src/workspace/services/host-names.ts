import { writeFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { CodeCraftError, explain } from '../../core/errors.js';
import type { Service } from '../../core/records/recipe.js';
import type { InstallRequest } from '../install-request.js';
import { installCondaPackages } from '../tools/conda.js';

type Variables = Readonly<Record<string, string>>;

const HOST_NAME = /^\w[\w.-]*$/;
const LOOPBACK = /^(localhost|127\.0\.0\.1)$/i;
const HOST_VARIABLE = /HOST|SERVER|ADDR|ENDPOINT/i;

/** The names, such as `db`, that must lead to loopback. */
export function hostNamesOf(services: readonly Service[]): string[] {
  const hosts = new Set(services.map(({ host = '' }) => host));
  return [...hosts].filter((host) => HOST_NAME.test(host) && !LOOPBACK.test(host));
}

/**
 * The variables that make the C library resolve these names, for those written in the code. Only
 * root could edit /etc/hosts, and that would affect the whole machine.
 */
export async function resolveOnLoopback(
  request: InstallRequest,
  folder: string,
  hosts: readonly string[],
): Promise<Variables> {
  const names = hosts.filter((host) => !isIP(host));
  if (names.length === 0 || process.platform !== 'linux') return {};
  try {
    const { prefix } = await installCondaPackages({ request }, ['nss_wrapper']);
    const file = join(folder, 'hosts');
    const entries = ['localhost', ...names].map((name) => `127.0.0.1 ${name}\n`);
    await writeFile(file, entries.join(''));
    return { LD_PRELOAD: join(prefix, 'lib/libnss_wrapper.so'), NSS_WRAPPER_HOSTS: file };
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    request.log.warn(`${names.join(', ')} will work only in variables. ${explain(error)}`);
    return {};
  }
}

/** Puts 127.0.0.1 in place of these hosts, for programs with a resolver of their own. */
export function replaceHosts(variables: Variables, hosts: readonly string[]): Variables {
  if (hosts.length === 0) return variables;
  const host = `(?:${hosts.map((name) => name.replaceAll('.', '\\.')).join('|')})`;
  // `postgres` is as likely to be a scheme, a user, a password or a database, which must stay.
  const inAddress = new RegExp(
    [
      `(?<=://(?:[^/\\s]*@)?)${host}(?=(?::\\d+)?(?:[/?;\\s]|$))`,
      `(?<=(?:^|[\\s;?&])(?:host|server)=)${host}(?![\\w.-])`,
      `(?<=@tcp\\()${host}(?=[:)])`,
      `^${host}(?=:\\d+$)`,
    ].join('|'),
    'gi',
  );
  const entries = Object.entries(variables).map(([name, value]) => {
    const isHost = HOST_VARIABLE.test(name) && hosts.includes(value);
    return [name, isHost ? '127.0.0.1' : value.replace(inAddress, '127.0.0.1')];
  });
  return Object.fromEntries(entries);
}
