import { type ConfigOverrides, configSchema } from './schema.js';

export type SettingKey = keyof ConfigOverrides;

export const SETTING_KEYS: readonly SettingKey[] = configSchema
  .keyof()
  .options.filter((key) => key !== 'version');

/** Settings that are lists of mappings, which an Action input or a flag cannot express. */
export const FILE_ONLY_KEYS: readonly SettingKey[] = ['instructions', 'rules', 'projects'];

/** The settings that are inputs of the Action too. */
export const INPUT_KEYS = SETTING_KEYS.filter((key) => !FILE_ONLY_KEYS.includes(key));

export interface ActionInput {
  readonly description: string;
  readonly default?: string;
}

/** The inputs that are not settings. No file in the repository may choose a key or an endpoint. */
export const ACTION_INPUTS = {
  'github-token': {
    description: 'The token that reads the pull request and posts the review.',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the runner evaluates this expression.
    default: '${{ github.token }}',
  },
  'push-token': {
    description: 'A token to push fixes with, so that CI runs on them without manual approval.',
  },
  'gemini-api-key': { description: 'Review with Gemini.' },
  'groq-api-key': { description: 'Review with Groq.' },
  'openai-api-key': { description: 'Review with OpenAI, or with the server at `openai-base-url`.' },
  'anthropic-api-key': { description: 'Review with Claude.' },
  'openai-base-url': {
    description: 'An OpenAI-compatible server, such as DeepSeek, vLLM, Ollama or llama.cpp.',
  },
  sarif: {
    description:
      "Paths or globs of other tools' SARIF files in the workspace, whose results are posted with CodeCraft's findings.",
  },
  shard: {
    description:
      'The part of the work to do, such as `2/4`. The job saves its report and publishes nothing.',
  },
  reports: {
    description:
      "Files, folders or globs of the shards' JSON reports. The job merges them, verifies their fixes again, and publishes the result.",
  },
  'repair-label': {
    description:
      'The label that a user with write access adds to an issue to request a repair. By default `codecraft`.',
  },
  'mcp-config': {
    description:
      'The MCP servers and tools that a model may call while it explores the code for an issue, as JSON or the path of a JSON file.',
  },
  'cache-dir': {
    description:
      "A folder outside the checkout in which to keep dependencies and model replies for later runs, in place of the runner's cache service.",
  },
  config: {
    description: 'The path of the settings file in the base commit, in place of `.codecraft.yml`.',
  },
} as const satisfies Record<string, ActionInput>;

export const ACTION_OUTPUTS = {
  status: { description: '`clean`, `findings`, `incomplete` or `skipped`.' },
  score: {
    description:
      "The change's score from 0 to 100. Empty if nothing was checked, or if tests should have run and none did.",
  },
  findings: { description: 'The number of findings.' },
  critical: { description: 'The number of findings of `critical` severity.' },
  high: { description: 'The number of findings of `high` severity.' },
  medium: { description: 'The number of findings of `medium` severity.' },
  low: { description: 'The number of findings of `low` severity.' },
  info: { description: 'The number of findings of `info` severity.' },
  'fix-commit': { description: 'The last commit that was pushed. Empty when none was.' },
  repair: { description: 'For an issue: `verified`, `unverified`, `located` or `failed`.' },
  'repair-score': { description: "The patch's score from 0 to 1. Empty when there is no patch." },
  'pull-request': { description: "The URL of an issue's draft pull request, if it has one." },
  'report-json': { description: 'The path of the report as JSON.' },
  'report-markdown': { description: 'The path of the report as Markdown.' },
  'report-sarif': { description: 'The path of the report as SARIF 2.1.0.' },
} as const satisfies Record<string, { readonly description: string }>;
