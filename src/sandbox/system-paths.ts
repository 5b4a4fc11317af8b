import { readdir, readFile } from 'node:fs/promises';
import { delimiter, isAbsolute, normalize } from 'node:path';
import type { Environment } from '../core/ports/environment.js';

// Not all of /usr, nor /opt: checkouts and runners live in /usr/src and /opt, with credentials.
const SOFTWARE_FOLDERS = ['', '/usr', '/usr/local'].flatMap((prefix) =>
  ['bin', 'sbin', 'lib', 'lib32', 'lib64', 'libexec', 'include', 'share'].map(
    (name) => `${prefix}/${name}`,
  ),
);

const TOOLCHAIN_FOLDERS = ['/usr/local/go', '/opt/hostedtoolcache', '/nix/store'];

const KERNEL_FOLDERS = ['/proc', '/sys/devices/system', '/sys/fs/cgroup', '/sys/kernel/mm'];

/** Entries of /etc are listed by name, since it also holds keys, logins and proxy passwords. */
const ETC_NAMES = [
  /^(passwd|group|nsswitch\.conf|shells)$/,
  /^(hosts|hostname|(host|resolv|gai)\.conf|services|protocols|networks)$/,
  /^(localtime|timezone|locale\.(alias|conf)|mime\.types|magic|fonts|terminfo|inputrc)$/,
  /^(ld\.so\..*|ld-musl-.*|alternatives|python[\d.]*|perl|java(-.*)?)$/,
  /^(.*-release|debian_version|ca-certificates|crypto-policies|gnutls)$/,
];

const NESTED_ETC_PATHS = [
  ...['certs', 'cert.pem', 'ca-bundle.pem', 'openssl.cnf'].map((name) => `/etc/ssl/${name}`),
  ...['ca-trust', 'tls/certs', 'tls/openssl.cnf'].map((name) => `/etc/pki/${name}`),
  // Debian's Maven cannot start without these. Its `settings.xml` stays unreadable.
  ...['m2.conf', 'logging', 'toolchains.xml'].map((name) => `/etc/maven/${name}`),
  // Python's `mimetypes` fails on any of these that it can see and cannot open.
  ...['/etc/apache2', '/etc/httpd', '/etc/httpd/conf', '/usr/local/etc'].map(
    (folder) => `${folder}/mime.types`,
  ),
];

/** Tools fail on a settings file they cannot open, so only those that hold a secret are hidden. */
const TOOL_CONFIG_FILES = [
  ...['gitconfig', 'gitattributes', 'pip.conf', 'uv/uv.toml'].map((name) => `/etc/${name}`),
  ...['/etc', '/usr/etc', '/usr/local/etc'].map((folder) => `${folder}/npmrc`),
];

const CREDENTIAL =
  /:\/\/[^/\s]*@|token|passw|secret|authorization|_auth|PRIVATE KEY|extraheader|[?&][\w-]+=/i;

/** Commands may read and write these. */
export const DEVICES = 'null zero full random urandom tty ptmx pts shm'
  .split(' ')
  .map((name) => `/dev/${name}`);

/** What every confined command may read. */
export async function readableSystemPaths(): Promise<string[]> {
  const names = await readdir('/etc');
  const settings = names.filter((name) => ETC_NAMES.some((pattern) => pattern.test(name)));
  return [
    ...SOFTWARE_FOLDERS,
    ...TOOLCHAIN_FOLDERS,
    ...KERNEL_FOLDERS,
    ...settings.map((name) => `/etc/${name}`),
    ...NESTED_ETC_PATHS,
    ...(await filesWithoutCredentials(TOOL_CONFIG_FILES)),
  ];
}

export async function filesWithoutCredentials(files: readonly string[]): Promise<string[]> {
  const texts = await Promise.all(files.map((file) => readFile(file, 'utf8').catch(() => '')));
  return files.filter((_, index) => !CREDENTIAL.test(texts[index] ?? ''));
}

/** The absolute folders on `PATH`. A relative one would find programs in the code under review. */
export function searchPath(env: Environment): string[] {
  const folders = (env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return [...new Set(folders.map((folder) => normalize(folder)))];
}

export function isSystemSoftware(path: string): boolean {
  return [...SOFTWARE_FOLDERS, ...TOOLCHAIN_FOLDERS].some((folder) =>
    `${path}/`.startsWith(`${folder}/`),
  );
}
