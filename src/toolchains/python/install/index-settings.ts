import { join } from 'node:path';
import type { Environment } from '../../../core/ports/environment.js';
import {
  NETWORK_VARIABLES,
  pickAddressVariables,
  readMachineFile,
  userConfigFolder,
  withoutCredentials,
} from '../../../workspace/network-settings.js';
import {
  listOf,
  parseIni,
  stringsOf,
  type TomlTable,
  tableAt,
  textOf,
  tryParseToml,
} from '../manifests/config-formats.js';

/** This machine's package index settings, merged from pip's and uv's, with no credentials. */
export interface IndexSettings {
  /** Replaces the public index. */
  readonly defaultIndex?: string;
  readonly extraIndexes: readonly string[];
  readonly noIndex: boolean;
  /** URLs, and folders on this machine. */
  readonly findLinks: readonly string[];
  readonly trustedHosts: readonly string[];
  /** The path of a file of CA certificates. */
  readonly caBundle?: string;
  /** Proxies and time limits. */
  readonly variables: Readonly<Record<string, string>>;
}

const FORWARDED_VARIABLES = [...NETWORK_VARIABLES, 'UV_HTTP_RETRIES', 'UV_HTTP_TIMEOUT'];

export async function readIndexSettings(env: Environment): Promise<IndexSettings> {
  const [pip, uv] = await Promise.all([readPipSettings(env), readUvSettings(env)]);
  const named = listOf(uv.index).map((index) => tableAt(index));
  const urlsOf = (indexes: TomlTable[]) => stringsOf(indexes.map(({ url }) => url));

  const [main] = [
    ...splitWords(env.UV_DEFAULT_INDEX, env.UV_INDEX_URL, env.PIP_INDEX_URL),
    ...urlsOf(named.filter((index) => index.default)),
    ...splitWords(textOf(uv['index-url']), pip.get('index-url')),
  ].map(withoutName);
  const extras = [
    ...splitWords(env.UV_INDEX, env.UV_EXTRA_INDEX_URL, pip.get('extra-index-url')).map(
      withoutName,
    ),
    ...urlsOf(named.filter((index) => !index.default && !index.explicit)),
    ...stringsOf(uv['extra-index-url']),
  ];
  // Without credentials a private index may answer "not found", and the installer would then take a
  // stranger's package of that name from the public index. So it becomes the only index.
  const privateIndex = [main, ...extras].find((url) => url && url !== withoutCredentials(url));
  const defaultIndex = privateIndex ?? main;

  return {
    defaultIndex: defaultIndex && withoutCredentials(defaultIndex),
    extraIndexes: privateIndex ? [] : [...new Set(extras)],
    noIndex: uv['no-index'] === true || /^(1|true|yes|on)$/i.test(pip.get('no-index') ?? ''),
    findLinks: [
      ...splitWords(env.UV_FIND_LINKS?.replaceAll(',', ' '), pip.get('find-links')),
      ...stringsOf(uv['find-links']),
    ].map(withoutCredentials),
    trustedHosts: [
      ...splitWords(env.UV_INSECURE_HOST, pip.get('trusted-host')),
      ...stringsOf(uv['allow-insecure-host']),
    ].map(withoutCredentials),
    caBundle: pip.get('cert') || env.SSL_CERT_FILE || env.REQUESTS_CA_BUNDLE || undefined,
    variables: pickAddressVariables(
      { HTTP_PROXY: pip.get('proxy'), HTTPS_PROXY: pip.get('proxy'), ...env },
      FORWARDED_VARIABLES,
    ),
  };
}

function splitWords(...values: (string | undefined)[]): string[] {
  return values.flatMap((value) => value?.match(/\S+/g) ?? []);
}

/** uv lets an index be given as `name=url`. */
function withoutName(index: string): string {
  return index.replace(/^[\w.-]+=/, '');
}

/** Later files win, and variables win over files. */
async function readPipSettings(env: Environment): Promise<Map<string, string>> {
  const files = [
    '/etc/xdg/pip/pip.conf',
    '/etc/pip.conf',
    env.HOME && join(env.HOME, '.pip/pip.conf'),
    env.HOME && join(env.HOME, 'Library/Application Support/pip/pip.conf'),
    join(userConfigFolder(env), 'pip/pip.conf'),
    env.PIP_CONFIG_FILE,
  ];
  const texts = env.PIP_CONFIG_FILE === '/dev/null' ? [] : files.map(readMachineFile);
  const parsed = (await Promise.all(texts)).map(parseIni);
  const fromFiles = ['global', 'install'].flatMap((name) =>
    parsed.flatMap((sections) => [...(sections.get(name) ?? [])]),
  );
  const fromVariables = Object.entries(env).flatMap(([name, value]): [string, string][] =>
    name.startsWith('PIP_') && value ? [[name.slice(4).toLowerCase(), value]] : [],
  );
  const entries = [...fromFiles, ...fromVariables];
  return new Map(entries.map(([name, value]) => [name.replaceAll('_', '-'), value]));
}

async function readUvSettings(env: Environment): Promise<TomlTable> {
  const usual = ['/etc/uv/uv.toml', join(userConfigFolder(env), 'uv/uv.toml')];
  const files = env.UV_CONFIG_FILE ? [env.UV_CONFIG_FILE] : usual;
  const texts = await Promise.all(files.map(readMachineFile));
  // An invalid file may name a private index, so it is not safe to use the public one.
  const tables = texts.map((text): TomlTable => tryParseToml(text) ?? { 'no-index': true });
  const index = tables.toReversed().flatMap((table) => listOf(table.index));
  return Object.assign({}, ...tables, ...tables.map((table) => table.pip), { index });
}
