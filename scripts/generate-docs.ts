// Writes the files that follow from the settings schema. With --check, only says which are stale.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { execaSync } from 'execa';
import { stringify } from 'yaml';
import { z } from 'zod';
import {
  ACTION_INPUTS,
  ACTION_OUTPUTS,
  FILE_ONLY_KEYS,
  INPUT_KEYS,
  SETTING_KEYS,
} from '../src/config/action-inputs.js';
import {
  describeValues,
  formOf,
  type SettingShape,
  settingShape,
} from '../src/config/describe-setting.js';
import { type Config, configSchema } from '../src/config/schema.js';
import { reportSchema } from '../src/report/schema/report.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const NOTICE = 'Generated from src/config by `npm run docs`. Do not edit.';

const EXAMPLE = {
  'fail-on': 'medium',
  fix: 'suggest',
  ignore: ['migrations/**', '**/*_pb2.py'],
  'custom-prompt': 'Money is always held in whole cents.',
} satisfies Partial<Config>;

function actionMetadata(): string {
  // A setting has no default here: the runner would pass it on, and it would override the file.
  const settings = INPUT_KEYS.map((key) => [key, { description: describeInput(key) }]);
  const action = {
    name: 'CodeCraft',
    description:
      'Reviews a pull request by running it. Bugs come with a failing test, and fixes are pushed only once verified.',
    branding: { icon: 'check-circle', color: 'purple' },
    inputs: { ...ACTION_INPUTS, ...Object.fromEntries(settings) },
    outputs: ACTION_OUTPUTS,
    runs: { using: 'docker', image: 'Dockerfile', args: ['action'] },
  };
  return `# ${NOTICE}\n${stringify(action, { lineWidth: 90 })}`;
}

function describeInput(key: keyof Config): string {
  const shape = settingShape(key);
  const values = shape.type === 'string' && !shape.enum ? [] : [`Takes ${describeValues(shape)}.`];
  const fallback = `Default, unless \`.codecraft.yml\` sets it: ${describeDefault(shape)}.`;
  return [shape.description, ...values, fallback].join(' ');
}

function describeDefault({ default: value, items }: SettingShape): string {
  if (value === undefined) return 'unset';
  if (!Array.isArray(value)) return `\`${value}\``;
  if (value.length === 0) return 'empty';
  return value.length === items?.enum?.length ? 'all of them' : `\`${value.join(', ')}\``;
}

function jsonSchema(): string {
  // Draft 7 is the one that every editor reads.
  const { $schema, ...schema } = z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' });
  const titled = { $schema, $comment: NOTICE, title: 'CodeCraft settings', ...schema };
  return `${JSON.stringify(titled, null, 2)}\n`;
}

function reportJsonSchema(): string {
  // As an input, an object may have unknown properties, which later versions add.
  const { $schema, ...schema } = z.toJSONSchema(reportSchema, { io: 'input', target: 'draft-7' });
  const $comment = NOTICE.replace('src/config', 'src/report/schema/report.ts');
  return `${JSON.stringify({ $schema, $comment, title: 'CodeCraft report', ...schema }, null, 2)}\n`;
}

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const lines = [headings, headings.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function describeAll(heading: string, entries: Record<string, { description: string }>): string {
  const rows = Object.entries(entries).map(([name, it]) => [`\`${name}\``, it.description]);
  return table([heading, 'Meaning'], rows);
}

function describeItems(key: keyof Config): string {
  const shape = settingShape(key);
  const { properties = {}, required = [] } = formOf(shape.items ?? shape, {});
  const rows = Object.entries(properties).map(([name, shape]) => {
    const fallback = required.includes(name) ? 'required' : describeDefault(shape);
    return [`\`${name}\``, shape.description, describeValues(shape), fallback];
  });
  return `### An item of \`${key}\`\n\n${table(['Key', 'Meaning', 'Values', 'Default'], rows)}`;
}

function reference(): string {
  const settings = SETTING_KEYS.map((key) => {
    const shape = settingShape(key);
    return [`\`${key}\``, shape.description, describeValues(shape), describeDefault(shape)];
  });
  return `<!-- ${NOTICE} -->

# Configuration

CodeCraft needs no configuration. To change a setting, pass it as an input of the Action or write
it in \`.codecraft.yml\` at the repository's root. An input or a command-line flag wins over the
file, and the file over the default. Lists are never merged: the one that wins replaces the others.

\`\`\`yaml
${stringify(EXAMPLE, { singleQuote: true })}\`\`\`

The file is read from the **base** commit, so a pull request cannot change the rules for its own
review. An unknown key or a bad value stops the run. The error gives its line and the closest valid name. A key
with no value counts as unset. The file may state its format as \`version: 1\`.

For completion and checks in an editor, use [codecraft.schema.json](codecraft.schema.json).

## Settings

${table(['Setting', 'Meaning', 'Values', 'Default'], settings)}

In an input or a flag, separate a list's items with commas or line breaks. A comma inside braces, as
in \`*.{js,ts}\`, stays part of its glob. A blank input counts as unset.

## Settings that only the file can hold

These cannot be set by an input or a flag. [Your own rules](own-rules.md) and
[Monorepos](monorepos.md) have examples.

${FILE_ONLY_KEYS.map(describeItems).join('\n\n')}

## Services

An item of \`services\` is the name of an image, or in the file a mapping. [Get your tests running](running-tests.md#databases) has examples.

${describeItems('services')}

## Other inputs of the Action

These cannot be set in the file. All are optional, and \`github-token\` defaults to the job's token.

${describeAll('Input', ACTION_INPUTS)}

## Outputs of the Action

${describeAll('Output', ACTION_OUTPUTS)}
`;
}

/** So that the formatter's check and the check for stale files agree. */
function format(name: string, draft: string): string {
  const options = { input: draft, cwd: ROOT, preferLocal: true, stripFinalNewline: false };
  return execaSync('biome', ['format', '--stdin-file-path', name], options).stdout;
}

const { values: flags } = parseArgs({ options: { check: { type: 'boolean' } } });
const files = {
  'action.yml': format('action.yml', actionMetadata()),
  'docs/configuration.md': format('configuration.md', reference()),
  'docs/codecraft.schema.json': jsonSchema(),
  'docs/report.schema.json': reportJsonSchema(),
};

for (const [name, content] of Object.entries(files)) {
  const path = join(ROOT, name);
  if (existsSync(path) && readFileSync(path, 'utf8') === content) continue;
  if (flags.check) {
    console.error(`${name} is stale. Run \`npm run docs\`, and commit the result.`);
    process.exitCode = 1;
  } else {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    console.log(`Wrote ${name}`);
  }
}
