import { validRange } from 'semver';
import { z } from 'zod';
import {
  type RecipeSettings,
  type Service,
  TOOL_NAMES,
  type ToolName,
} from '../core/records/recipe.js';
import { truncate } from '../core/text/format.js';
import { reject } from './reject.js';
import { parseServiceImage } from './service-images.js';
import { givenVariables, type TestEnvSetting } from './test-env.js';

const MAX_SERVICES = 8;
export const SYSTEM_PACKAGE_NAME = /^[a-z0-9][a-z0-9+.-]*$/;

/** Text that passes `isValid`. `problem` completes a sentence that starts with the text. */
function checkedText(isValid: (text: string) => unknown, problem: string, remedy: string) {
  return z.string().superRefine((text, context) => {
    if (!isValid(text)) reject(context, `${JSON.stringify(truncate(text, 40))} ${problem}`, remedy);
  });
}

const image = checkedText(
  parseServiceImage,
  'is not a service that CodeCraft can start',
  'Name `postgres`, `mysql`, `mariadb`, `redis`, `valkey` or `mongo`, with any version after a colon, or write `[]` for none. Start another server yourself, and set `test-network`.',
);
const plainName = checkedText(
  (text) => /^\w[\w.-]{0,62}$/.test(text),
  'is not a name',
  'Use up to 63 letters, digits, `_`, `-` and `.`.',
);

const service = z.strictObject({
  image: image.describe('The server and its version, as a Docker image such as `postgres:16`.'),
  host: plainName.optional().describe('Another name for `localhost` that the project uses.'),
  port: z
    .int()
    .min(1)
    .max(65_535)
    .optional()
    .describe("The port, if it is not the server's usual one."),
  user: plainName.optional().describe('The user that the tests connect as.'),
  password: z.string().optional().describe("That user's password."),
  databases: z.array(plainName).optional().describe('The databases to create.'),
  extensions: z.array(plainName).optional().describe("PostgreSQL's extensions, such as `vector`."),
  'replica-set': plainName.optional().describe("The name of MongoDB's replica set."),
});

export const servicesSchema = z.array(z.union([image, service])).max(MAX_SERVICES);

const version = checkedText(
  (text) => /\d/.test(text) && validRange(text),
  'is not a version',
  'Write one such as `3.12`, or a range such as `">=20"`.',
).optional();

export const versionsSchema = z.strictObject(
  Object.fromEntries(TOOL_NAMES.map((tool) => [tool, version])) as Record<ToolName, typeof version>,
);

export const systemPackagesSchema = z.array(
  checkedText(
    (text) => SYSTEM_PACKAGE_NAME.test(text),
    'is not the name of a package',
    'List Debian names without versions, separated by commas, such as `[libpq-dev, make]`.',
  ),
);

interface WrittenSettings {
  readonly services?: z.output<typeof servicesSchema>;
  readonly versions?: z.output<typeof versionsSchema>;
  readonly 'system-packages'?: readonly string[];
  readonly 'test-env'?: TestEnvSetting;
}

/** The recipe's lines in the top-level settings or in a project's. Undefined if it sets none. */
export function recipeSettingsOf(written: WrittenSettings): RecipeSettings | undefined {
  const { services, versions, 'system-packages': packages, 'test-env': testEnv } = written;
  if (!(services || versions || packages || testEnv)) return undefined;
  return {
    ...(services && { services: services.flatMap(toService) }),
    ...(versions && {
      versions: TOOL_NAMES.flatMap((tool) => {
        const range = versions[tool];
        return range ? [{ tool, range, isRequired: true, source: '`versions`' }] : [];
      }),
    }),
    ...(packages && {
      systemPackages: packages.map((name) => ({ name, source: '`system-packages`' })),
    }),
    ...(testEnv && { variables: givenVariables(testEnv) }),
  };
}

function toService(item: z.output<typeof servicesSchema>[number]): Service[] {
  const written: z.output<typeof service> = typeof item === 'string' ? { image: item } : item;
  const { image, 'replica-set': name, ...fields } = written;
  const server = parseServiceImage(image);
  const replicaSet = name ?? server?.replicaSet;
  return server ? [{ ...server, ...fields, replicaSet, source: '`services`' }] : [];
}
