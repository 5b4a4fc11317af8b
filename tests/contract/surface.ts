import { readFile } from 'node:fs/promises';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import type { Command } from 'commander';
import { parse } from 'yaml';
import { z } from 'zod';
import { configSchema } from '../../src/config/schema.js';
import { EXIT_CODES } from '../../src/core/records/verdict.js';
import { createProgram } from '../../src/entry/cli/program.js';
import * as library from '../../src/index.js';
import { reportSchema } from '../../src/report/schema/report.js';
import { CLEAN_ENV } from '../support/analysis.js';
import { BIN } from '../support/cli.js';

type Schema = z.core.JSONSchema.BaseSchema;

/** One line for each field, with its types or its values. */
function fieldsOf(schema: Schema, at: string): string[] {
  const named = schema.$ref?.split('/').at(-1);
  if (named) return [`${at} ${named}`];
  const { properties = {}, items, anyOf = [], oneOf = [] } = schema;
  const values = schema.enum ?? (schema.const === undefined ? [] : [schema.const]);
  const inner = [
    ...Object.entries(properties).flatMap(([key, it]) => fieldsOf(it as Schema, `${at}.${key}`)),
    ...(items ? fieldsOf(items as Schema, `${at}[]`) : []),
    ...[...anyOf, ...oneOf].flatMap((it) => fieldsOf(it, at)),
    ...Object.entries(schema.$defs ?? {}).flatMap(([name, it]) => fieldsOf(it, `${at}:${name}`)),
    ...values.map((value) => `${at} = ${value}`),
  ];
  return inner.length > 0 ? inner : [`${at} ${schema.type ?? 'any'}`];
}

function flagsOf(command: Command, above: string): string[] {
  const name = `${above} ${command.name()}`.trim();
  const flags = command.options.flatMap(({ short, long }) => [short ?? [], long ?? []].flat());
  return [
    name,
    ...flags.map((flag) => `${name} ${flag}`),
    ...command.commands.flatMap((it) => flagsOf(it, name)),
  ];
}

async function mcpTools() {
  const client = new Client({ name: 'test', version: '1.0.0' });
  const launch = {
    command: process.execPath,
    args: [BIN, 'mcp'],
    env: CLEAN_ENV as Record<string, string>,
  };
  await client.connect(new StdioClientTransport({ ...launch, stderr: 'ignore' }));
  const { tools } = await client.listTools().finally(() => client.close());
  return tools.flatMap(({ name, inputSchema, outputSchema }) => [
    ...fieldsOf(inputSchema as Schema, `mcp ${name} in`),
    ...fieldsOf((outputSchema ?? {}) as Schema, `mcp ${name} out`),
  ]);
}

/** Every name that a user's program can depend on. */
export async function publicSurface() {
  const action = parse(await readFile(new URL('../../action.yml', import.meta.url), 'utf8'));
  const names = [
    ...Object.keys(action.inputs).map((name) => `input ${name}`),
    ...Object.keys(action.outputs).map((name) => `output ${name}`),
    ...Object.keys(library).map((name) => `export ${name}`),
    ...Object.entries(EXIT_CODES).map(([name, code]) => `exit ${code} ${name}`),
    ...flagsOf(
      createProgram(() => {}),
      '',
    ),
    ...fieldsOf(z.toJSONSchema(configSchema, { io: 'input' }), 'config'),
    ...fieldsOf(z.toJSONSchema(reportSchema, { io: 'input' }), 'report'),
    ...(await mcpTools()),
  ];
  return [...new Set(names)].sort();
}
