import { posix } from 'node:path';
import { groupBy } from '../../core/group-by.js';
import { folderOf } from '../../core/paths/relative-paths.js';
import type { RecipeVariable, Service } from '../../core/records/recipe.js';
import type { RecipeFiles } from '../files.js';
import { interpolate, readDotenv } from '../formats/dotenv.js';
import { readYaml, type YamlValue } from '../formats/yaml.js';
import { quoteWord } from '../shell/arguments.js';
import {
  parseAssignment,
  resolvePath,
  type ScriptText,
  type TracedCommand,
  type VariableScope,
  valuesOf,
  withVariables,
} from '../shell/trace.js';
import { serviceOfContainer } from './containers.js';
import { initCommandsOf } from './init-scripts.js';

/** One entry of a compose file's `services`. */
export interface ComposeContainer {
  readonly name: string;
  /** The server that it runs, if any. */
  readonly servers: readonly Service[];
  /** What its image runs to fill that server. */
  readonly initCommands: readonly TracedCommand[];
  readonly variables: readonly RecipeVariable[];
  readonly dependsOn: readonly string[];
  /** The folder that its image is built from. */
  readonly folder?: string;
  readonly command?: ScriptText;
  /** It belongs to a profile, so that a plain `up` does not start it. */
  readonly isOptional: boolean;
}

const DEFAULT_NAMES = ['compose.yaml', 'compose.yml', 'docker-compose.yml', 'docker-compose.yaml'];
export const ENV_EXAMPLES = [
  '.env.example',
  '.env.sample',
  '.env.template',
  '.env.dist',
  '.env-example',
  '.env-sample',
  'example.env',
  'env.example',
  'sample.env',
];
const MAX_CONTAINERS = 50;

/** The files that `docker compose` reads in a folder when it is given none. */
export function defaultComposeFiles(files: RecipeFiles, folder: string): string[] {
  const path = files.find(folder, DEFAULT_NAMES);
  return path ? [path, path.replace(/\.ya?ml$/, '.override$&')].filter(files.has) : [];
}

/** Reads compose files, of which the later ones override the earlier. */
export async function readCompose(
  files: RecipeFiles,
  paths: readonly string[],
  environment: VariableScope,
): Promise<ComposeContainer[]> {
  const folder = folderOf(paths[0] ?? '');
  const dotenv = await readEnvFile(files, posix.join(folder, '.env'));
  const scope = withVariables(withVariables(new Map(), dotenv), environment.values());
  const documents = await Promise.all(paths.map((path) => readYaml(files, path)));
  const entries = documents.flatMap((document) => document.get('services').entries());
  const groups = [...groupBy(entries, ([name]) => name)].slice(0, MAX_CONTAINERS);
  return Promise.all(
    groups.map(([name, layers]) =>
      readContainer(
        name,
        layers.map(([, it]) => it),
        { files, folder, scope },
      ),
    ),
  );
}

/** A file that is not committed is usually a copy of its example. */
function readEnvFile(files: RecipeFiles, path: string): Promise<RecipeVariable[]> {
  const examples =
    posix.basename(path) === '.env' ? files.find(folderOf(path), ENV_EXAMPLES) : undefined;
  return readDotenv(files, [path, `${path}.example`].find(files.has) ?? examples);
}

async function readContainer(
  name: string,
  layers: readonly YamlValue[],
  { files, folder, scope }: { files: RecipeFiles; folder: string; scope: VariableScope },
): Promise<ComposeContainer> {
  const fill = (value: YamlValue | undefined) =>
    interpolate(value?.text ?? '', (it) => scope.get(it)?.value);
  const last = (key: string) => layers.map((layer) => layer.get(key)).findLast((it) => it.exists);
  const all = (key: string) => layers.flatMap((layer) => layer.get(key).items());

  const envFiles = all('env_file').map((it) =>
    resolvePath(folder, fill(it.text ? it : it.get('path'))),
  );
  const fromFiles = await Promise.all(envFiles.map((path) => readEnvFile(files, path)));
  const written = all('environment').flatMap((item) => {
    if (item.text) return scope.get(item.text) ?? parseAssignment(fill(item), item.source);
    return item.entries().map(([key, it]) => ({
      name: key,
      value: it.text ? fill(it) : (scope.get(key)?.value ?? ''),
      source: it.source,
    }));
  });
  const variables = [...fromFiles.flat(), ...written];

  const build = last('build');
  const context = build && resolvePath(folder, fill(build.text ? build : build.get('context')));
  const dockerfile =
    context === undefined
      ? ''
      : await files.read(resolvePath(context, fill(build?.get('dockerfile')) || 'Dockerfile'));
  const command = last('command');
  const lineOf = (value: YamlValue | undefined) =>
    value?.text ? fill(value) : (value?.items() ?? []).map((it) => quoteWord(fill(it))).join(' ');
  const servers = serviceOfContainer({
    // A database's image is often built, to add a script or an extension.
    image: /^FROM (\S+)/m.exec(dockerfile)?.[1] ?? fill(last('image')),
    host: name,
    values: valuesOf(variables),
    ports: all('ports').map((it) =>
      it.text ? fill(it) : `${fill(it.get('published'))}:${fill(it.get('target'))}`,
    ),
    command: [last('entrypoint'), command, last('healthcheck')?.get('test')].map(lineOf).join(' '),
    source: (last('image') ?? build)?.source ?? '',
  });
  const mounts = all('volumes').map((it) => {
    const [path = '', target = ''] = it.text
      ? fill(it).split(':')
      : [fill(it.get('source')), fill(it.get('target'))];
    return { path: resolvePath(folder, path), target };
  });
  return {
    name,
    servers,
    initCommands: servers.flatMap((server) => initCommandsOf(server, mounts, files)),
    variables,
    dependsOn: [...all('depends_on'), ...all('links')].flatMap(
      (it) => it.text.split(':')[0] || it.entries().map(([key]) => key),
    ),
    folder: context,
    command: command && { ...command.script, text: lineOf(command) },
    isOptional: all('profiles').length > 0,
  };
}

/** The named containers and those that they depend on. Without names, all that `up` starts. */
export function startedContainers(
  containers: readonly ComposeContainer[],
  names: readonly string[],
): ComposeContainer[] {
  const started = new Set(
    containers.filter((it) => (names.length > 0 ? names.includes(it.name) : !it.isOptional)),
  );
  for (const { dependsOn } of started) {
    for (const other of containers) if (dependsOn.includes(other.name)) started.add(other);
  }
  return [...started];
}
