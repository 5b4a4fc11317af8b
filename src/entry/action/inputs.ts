import * as core from '@actions/core';
import { DEFAULT_LABEL } from '../../commands/repair/trigger.js';
import { type ACTION_INPUTS, INPUT_KEYS } from '../../config/inputs.js';
import { parseTextSettings, splitList } from '../../config/text.js';
import { usageError } from '../../core/errors.js';
import type { EntryOptions } from '../run.js';

type InputName = keyof typeof ACTION_INPUTS;

const VARIABLES = {
  GEMINI_API_KEY: 'gemini-api-key',
  GROQ_API_KEY: 'groq-api-key',
  OPENAI_API_KEY: 'openai-api-key',
  OPENAI_BASE_URL: 'openai-base-url',
} satisfies Record<string, InputName>;

/** An input that a workflow leaves out arrives blank. */
function input(name: InputName): string | undefined {
  return core.getInput(name) || undefined;
}

export interface Inputs extends EntryOptions {
  readonly pushToken?: string;
  readonly mcpConfig?: string;
  /** Shards' reports to merge, in place of a run. */
  readonly reports: readonly string[];
}

export function readLabel(): string {
  return input('repair-label') ?? DEFAULT_LABEL;
}

export function readInputs(): Inputs {
  const token = input('github-token') ?? process.env.GITHUB_TOKEN;
  if (!token) {
    throw usageError({
      code: 'token-missing',
      message: 'The input `github-token` is blank.',
      remedy: "Leave it out, and the job's own token is used.",
    });
  }

  const given = Object.entries(VARIABLES).filter(([, name]) => input(name));
  const variables = Object.fromEntries(given.map(([variable, name]) => [variable, input(name)]));
  const typed = Object.fromEntries(INPUT_KEYS.map((key) => [key, core.getInput(key)]));
  return {
    token,
    pushToken: input('push-token'),
    env: { ...process.env, ...variables, GITHUB_ACTIONS: 'true' },
    sources: Object.fromEntries(given.map(([variable, name]) => [variable, `the input ${name}`])),
    settings: parseTextSettings(typed, (key) => `The input ${key}`),
    configInBase: input('config'),
    sarif: splitList(input('sarif') ?? ''),
    shard: input('shard'),
    reports: splitList(input('reports') ?? ''),
    mcpConfig: input('mcp-config'),
    cacheDir: input('cache-dir'),
    isUnattended: true,
  };
}
