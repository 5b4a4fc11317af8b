import { z } from 'zod';
import type { RecipeVariable } from '../core/records/recipe.js';
import { reject } from './reject.js';

export const VARIABLE_NAME = /^[A-Za-z_]\w*$/;
/**
 * The runner passes an action its inputs as `INPUT_*`, and the job's own tokens as `ACTIONS_*`.
 * Stored settings may name `ANTHROPIC_API_KEY` and must still open, so the workspace withholds that.
 */
const RESERVED_VARIABLES =
  /^((GITHUB|GH)(_ENTERPRISE)?_TOKEN|(GEMINI|GROQ|OPENAI)_API_KEY|(INPUT|ACTIONS)_.*)$/i;

const SANDBOX_VARIABLES = /^(PATH|HOME|TMPDIR)$/;

function checkName(name: string, context: z.RefinementCtx, ...path: string[]): void {
  if (VARIABLE_NAME.test(name)) return;
  // The message does not quote the item, because `NAME=value` may hold a secret.
  const remedy =
    "List the name, and set its value in the step's `env`. If the value is no secret, write `NAME: value` in the settings file.";
  reject(context, 'an item of `test-env` is not the name of a variable', remedy, ...path);
}

function checkPassedName(name: string, context: z.RefinementCtx, ...path: string[]): void {
  if (RESERVED_VARIABLES.test(name)) {
    const remedy = 'Give the tests a credential of their own, under another name.';
    reject(
      context,
      `\`test-env\` cannot pass \`${name}\` to the code under review`,
      remedy,
      ...path,
    );
  } else {
    checkName(name, context, ...path);
  }
}

const passedName = z.string().superRefine((name, context) => checkPassedName(name, context));

/** As in a compose file, a name without a value is passed on from the environment. */
const mapping = z.record(z.string(), z.string().nullable()).superRefine((values, context) => {
  for (const [name, value] of Object.entries(values)) {
    (value === null ? checkPassedName : checkName)(name, context, name);
    if (value !== null && SANDBOX_VARIABLES.test(name)) {
      reject(
        context,
        `\`test-env\` cannot set \`${name}\`, which the sandbox sets`,
        'Remove it. To add a program, list it in `system-packages`.',
        name,
      );
    } else if (value?.includes('${{')) {
      const remedy = `GitHub does not evaluate this file. Leave the value out, and set it in the step's \`env\`.`;
      reject(context, 'a value of `test-env` holds a workflow expression', remedy, name);
    } else if (value?.includes('\0')) {
      reject(context, 'a value of `test-env` holds a NUL character', 'Remove it.', name);
    }
  }
});

export const variablesSchema = z.union([z.array(z.union([passedName, mapping])), mapping]);

export type TestEnvSetting = z.output<typeof variablesSchema>;

/** The variables that tests get from our environment, and that may hold secrets. */
export function passedVariableNames(setting: TestEnvSetting): string[] {
  return entriesOf(setting).flatMap(([name, value]) => (value === null ? [name] : []));
}

/** The variables whose values the setting itself gives. */
export function givenVariables(setting: TestEnvSetting): RecipeVariable[] {
  return entriesOf(setting).flatMap(([name, value]) =>
    value === null ? [] : [{ name, value, source: '`test-env`' }],
  );
}

function entriesOf(setting: TestEnvSetting): [name: string, value: string | null][] {
  const items = [setting]
    .flat()
    .map((item) => (typeof item === 'string' ? { [item]: null } : item));
  return [...new Map(items.flatMap((item) => Object.entries(item)))];
}
