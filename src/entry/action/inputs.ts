import * as core from '@actions/core';
import { DEFAULT_LABEL } from '../../commands/repair/issue-trigger.js';
import { type ACTION_INPUTS, INPUT_KEYS } from '../../config/action-inputs.js';
import { parseTextSettings, splitList } from '../../config/parse-flags.js';
import { usageError } from '../../core/errors.js';
import type { JobOptions } from '../../pipeline/setup/job-options.js';

type InputName = keyof typeof ACTION_INPUTS;

const INPUT_BY_VARIABLE = {
  GEMINI_API_KEY: 'gemini-api-key',
  GROQ_API_KEY: 'groq-api-key',
  ANTHROPIC_API_KEY: 'anthropic-api-key',
  OPENAI_API_KEY: 'openai-api-key',
  OPENAI_BASE_URL: 'openai-base-url',
} satisfies Record<string, InputName>;

/** The runner passes an omitted input as an empty string. */
function readInput(name: InputName): string | undefined {
  return core.getInput(name) || undefined;
}

export interface ActionInputs extends JobOptions {
  /** Shard reports to merge instead of running a review. */
  readonly reports: readonly string[];
}

export function readRepairLabel(): string {
  return readInput('repair-label') ?? DEFAULT_LABEL;
}

export function readInputs(): ActionInputs {
  const token = readInput('github-token') ?? process.env.GITHUB_TOKEN;
  if (!token) {
    throw usageError({
      code: 'token-missing',
      message: 'The input `github-token` is blank.',
      remedy: "Leave it out, and the job's own token is used.",
    });
  }

  const given = Object.entries(INPUT_BY_VARIABLE).filter(([, name]) => readInput(name));
  const variables = Object.fromEntries(given.map(([key, name]) => [key, readInput(name)]));
  const settingInputs = Object.fromEntries(INPUT_KEYS.map((key) => [key, core.getInput(key)]));
  return {
    token,
    pushToken: readInput('push-token'),
    env: { ...process.env, ...variables, GITHUB_ACTIONS: 'true' },
    sources: Object.fromEntries(given.map(([variable, name]) => [variable, `the input ${name}`])),
    settings: parseTextSettings(settingInputs, (key) => `The input ${key}`),
    configInBase: readInput('config'),
    sarif: splitList(readInput('sarif') ?? ''),
    shard: readInput('shard'),
    reports: splitList(readInput('reports') ?? ''),
    mcpConfig: readInput('mcp-config'),
    cacheDir: readInput('cache-dir'),
    isUnattended: true,
  };
}
