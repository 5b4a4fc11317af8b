import { readFile, writeFile } from 'node:fs/promises';
import { isIP } from 'node:net';
import { join } from 'node:path';
import { CodeCraftError, explain } from '../../core/errors.js';
import type { Service } from '../../core/records/recipe.js';
import { splitLines } from '../../core/text/lines.js';
import type { InstallRequest } from '../install-request.js';
import { installCondaPackages } from '../tools/conda.js';

type Variables = Readonly<Record<string, string>>;

const HOST_NAME = /^\w[\w.-]*$/;
const LOOPBACK = /^(localhost|127\.0\.0\.1)$/i;
const HOST_VARIABLE = /(HOST(_?NAME)?|SERVER|ADDR(ESS)?|ENDPOINT|UR[IL])S?(_TEST|_\d+)?$/i;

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
    await writeFile(file, hostsFile(await readFile('/etc/hosts', 'utf8').catch(() => ''), names));
    return { LD_PRELOAD: join(prefix, 'lib/libnss_wrapper.so'), NSS_WRAPPER_HOSTS: file };
  } catch (error) {
    if (!(error instanceof CodeCraftError)) throw error;
    request.log.warn(`${names.join(', ')} will work only in variables. ${explain(error)}`);
    return {};
  }
}

/** The machine's entries stay, since the library hides them from `gethostbyname`. */
export function hostsFile(machineFile: string, names: readonly string[]): string {
  const ours = new Set(names.map((name) => name.toLowerCase()));
  const kept = splitLines(machineFile).flatMap((line) => {
    const [address = '', ...aliases] = line.replace(/#.*/, '').trim().split(/\s+/);
    const others = aliases.filter((alias) => !ours.has(alias.toLowerCase()));
    // One line that the library cannot read would make it drop the whole file.
    return isIP(address) && !address.includes('%') && others.length > 0
      ? [[address, ...others]]
      : [];
  });
  const entries = [...names.map((name) => ['127.0.0.1', name]), ...kept];
  return entries.map((words) => `${words.join(' ')}\n`).join('');
}

/** Puts 127.0.0.1 in place of these hosts, for programs with a resolver of their own. */
export function replaceHosts(variables: Variables, hosts: readonly string[]): Variables {
  if (hosts.length === 0) return variables;
  const host = `(?:${hosts.map((name) => name.replaceAll('.', '\\.')).join('|')})`;
  // `postgres` is as likely to be a scheme, a user, a password or a database, which must stay.
  const inAddress = new RegExp(
    [
      `(?<=://(?:[^/\\s]*@)?)${host}(?=(?::\\d+)?(?:[/?;,\\s]|$))`,
      `(?<=(?:^|[\\s;?&])(?:host|server)=)${host}(?![\\w.-])`,
      `(?<=@tcp\\()${host}(?=[:)])`,
    ].join('|'),
    'gi',
  );
  const alone = new RegExp(`^${host}(?=(?::\\d+)?$)`, 'i');
  const entries = Object.entries(variables).map(([name, value]) => {
    const pattern = HOST_VARIABLE.test(name) && alone.test(value) ? alone : inAddress;
    return [name, value.replace(pattern, '127.0.0.1')];
  });
  return Object.fromEntries(entries);
}
