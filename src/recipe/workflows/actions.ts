// What the usual actions set up. Each is known by its repository's name, without the owner.
import { parseServiceImage } from '../../config/service-images.js';
import type { Service, ToolName } from '../../core/records/recipe.js';
import { accountsOf } from '../services/containers.js';

/** An action's inputs, with expressions filled in. */
export type ActionInputs = ReadonlyMap<string, string>;

/** The tool that an action installs, and the input that gives its version. */
const SETUP_ACTIONS: readonly (readonly [name: RegExp, tool: ToolName, input: string])[] = [
  [/^(setup-(python|uv|pdm|miniconda)|action-setup-python\S*)$/, 'python', 'python-version'],
  [/^setup-node$/, 'node', 'node-version'],
  [/^setup-bun$/, 'bun', 'bun-version'],
  [/^setup-go(-faster)?$/, 'go', 'go-version'],
  [/^setup-(java|graalvm)$/, 'java', 'java-version'],
  [/^setup-maven$/, 'maven', 'maven-version'],
  [/^(setup-gradle|gradle-build-action)$/, 'gradle', 'gradle-version'],
  [/^((setup-)?rust-)?toolchain$/, 'rust', 'toolchain'],
];

/** Actions that run a command, and the shell text that they amount to. */
const COMMAND_ACTIONS: readonly (readonly [
  name: RegExp,
  script: (input: (name: string) => string) => string,
])[] = [
  [/^(retry|retry-action|wretry.action)$/, (input) => input('command')],
  [/xvfb|^setup-headless/, (input) => input('run')],
  [/^cargo$/, (input) => `cargo ${input('command')} ${input('args')}`],
  [
    /^(setup-gradle|gradle-build-action)$/,
    (input) => input('arguments') && `./gradlew ${input('arguments')}`,
  ],
  [/apt/, (input) => `apt-get install ${input('packages').replaceAll('\n', ' ')}`],
  [
    /compose-action$/,
    (input) => {
      const files = input('compose-file')
        .split('\n')
        .filter(Boolean)
        .map((file) => `-f ${file}`);
      return `docker compose ${files.join(' ')} up ${input('services').replaceAll('\n', ' ')}`;
    },
  ],
];

const SERVER_IN_NAME = /postgis|postgres|mysql|mariadb|redis|valkey|mongo/;

function actionName(uses: string): string {
  return uses.toLowerCase().split('@')[0]?.split('/').at(-1) ?? '';
}

export function toolOfAction(uses: string): { tool: ToolName; input: string } | undefined {
  const [, tool, input] = SETUP_ACTIONS.find(([name]) => name.test(actionName(uses))) ?? [];
  return tool && input ? { tool, input } : undefined;
}

export function scriptOfAction(uses: string, inputs: ActionInputs): string {
  const script = COMMAND_ACTIONS.find(([name]) => name.test(actionName(uses)))?.[1];
  return script?.((name) => inputs.get(name) ?? '') ?? '';
}

/** The many actions that start a database name their inputs alike, such as `mysql-version`. */
export function serviceOfAction(uses: string, inputs: ActionInputs, source: string): Service[] {
  const name = SERVER_IN_NAME.exec(actionName(uses))?.[0];
  const input = (pattern: RegExp) =>
    [...inputs].find(([key, value]) => value && pattern.test(key))?.[1];
  const image =
    name && parseServiceImage(`${input(/^distribution$/) ?? name}:${input(/version$/) ?? ''}`);
  if (!image) return [];
  const database = input(/(database|db)$/);
  return [
    {
      ...image,
      port: Number(input(/(?<!container.)port$/)) || undefined,
      ...accountsOf(input(/user(name)?$/), input(/(?<!root.)password$/), input(/root.password$/)),
      databases: database ? [database] : undefined,
      replicaSet: input(/replica.set$/),
      source,
    },
  ];
}
