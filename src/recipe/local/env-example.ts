import { posix } from 'node:path';
import { folderOf } from '../../core/paths/relative-paths.js';
import type { RecipeVariable, SetupCommand } from '../../core/records/recipe.js';
import { toRecipeCommand } from '../recipe-lines.js';
import { isSigningKey, MADE_UP_KEY } from '../safe-variables.js';
import type { TracedCommand } from '../shell/trace.js';
import type { ProjectHints } from './project-hints.js';

/** How the tests get what `.env.example` holds. */
export interface ExampleUse {
  /** The variables without which the project's settings do not load. */
  readonly variables: readonly RecipeVariable[];
  /** The commands that make `.env`, and the variables that it then has. */
  readonly commands: readonly SetupCommand[];
  readonly written: readonly RecipeVariable[];
}

const PLACEHOLDER = /<.*>|\{\{|\[[A-Z_ -]+\]|\byour[-_ ]|\.\.\.|^(x{3,}|todo)$/i;
/** Tests often skip themselves without such a key, and would fail with an example of one. */
const OUTSIDE_CREDENTIAL = /API_?KEY|ACCESS_KEY|CLIENT_(ID|SECRET)|_TOKEN$|_DSN$/;
/** With one of these, a project usually refuses to start if a variable is missing. */
const VALIDATES_VARIABLES =
  /"(joi|zod|envalid|convict|class-validator|env-schema|@fastify\/env|@t3-oss\/\S+)"|pydantic|environ|decouple/i;
const REQUIRED_READ = /(?:environ\[|\b(?:env(?:\.\w+)?|config)\()["'](\w+)["'][\])](?!\s*=[^=])/g;
const OWN_ASSIGNMENT = /environ(?:\.setdefault\(["'](\w+)|\[["'](\w+)["']\]\s*=[^=])/g;

/**
 * An example's values can break a suite that passes without them. So they go into a file, which
 * loses to whatever the tests set themselves, and become variables only where one is required.
 */
export function useExample({
  example,
  settings,
  manifests,
  readsDotenv,
  committed,
}: ProjectHints): ExampleUse {
  if (!example) return { variables: [], commands: [], written: [] };
  const code = settings.map(({ text }) => text).join('\n');
  const namesOf = (pattern: RegExp) =>
    new Set([...code.matchAll(pattern)].map(([, first, second]) => first ?? second));
  const [required, assigned] = [namesOf(REQUIRED_READ), namesOf(OWN_ASSIGNMENT)];
  const isStrict = VALIDATES_VARIABLES.test(manifests);
  const isUsable = ({ name, value }: RecipeVariable) => {
    if (value === '' || (PLACEHOLDER.test(value) && /UR[LI]|HOST|PORT/.test(name))) return false;
    return (
      isStrict || required.has(name) || !(PLACEHOLDER.test(value) || OUTSIDE_CREDENTIAL.test(name))
    );
  };
  const unusable = example.variables.filter((it) => !isUsable(it) && /^\w+$/.test(it.name));
  const keys = unusable
    .filter(({ name }) => isSigningKey(name))
    .map((it) => ({ ...it, value: MADE_UP_KEY }));
  const written = [...example.variables.filter(isUsable), ...keys];

  const isSetElsewhere = (name: string) =>
    assigned.has(name) || committed.some((it) => it.name === name);
  const variables = [...written, ...unusable.filter(({ name }) => !isSigningKey(name))].filter(
    ({ name }) => required.has(name) && !isSetElsewhere(name),
  );
  if (!readsDotenv) return { variables, commands: [], written: [] };
  return { variables, commands: copyCommands(example.path, unusable, keys), written };
}

function copyCommands(
  path: string,
  leftOut: readonly RecipeVariable[],
  added: readonly RecipeVariable[],
): SetupCommand[] {
  const name = posix.basename(path);
  const pattern = `/^ *(export )?(${leftOut.map((it) => it.name).join('|')}) *=/d`;
  const copy =
    leftOut.length > 0
      ? { words: ['sed', '-E', pattern, name], output: { path: '.env', appends: false } }
      : { words: ['cp', name, '.env'] };
  const lines = added.map((it) => ({
    words: ['printf', `\\n${it.name}=${it.value}`],
    output: { path: '.env', appends: true },
    source: it.source,
  }));
  const place: Omit<TracedCommand, 'words'> = {
    folder: folderOf(path),
    source: path,
    variables: new Map(),
  };
  return [copy, ...lines].map((it) => ({ ...toRecipeCommand({ ...place, ...it }), kind: 'files' }));
}
