import { parseTextSettings } from '../../config/text.js';
import { usageError } from '../../core/errors.js';
import type { RepairOptions, RunOptions } from '../../pipeline/options.js';
import { assertNotShard } from '../../pipeline/shards/shard-option.js';
import type { Format } from '../../report/formats.js';

/** As the command line's parser gives them. */
export interface Flags {
  readonly base?: string;
  readonly owner?: string;
  readonly repo?: string;
  readonly prNumber?: string;
  readonly repoPath?: string;
  readonly stdinName?: string;
  readonly sarif?: readonly string[];
  readonly config?: string;
  readonly agents?: readonly string[];
  readonly model?: string;
  readonly depth?: string;
  readonly cache?: boolean;
  readonly customPrompt?: string;
  readonly severity?: string;
  readonly failOn?: string;
  readonly setupCommand?: string;
  readonly testCommand?: string;
  readonly testReport?: string;
  readonly testEnv?: string;
  readonly compare?: string;
  readonly compareSeconds?: string;
  readonly maxMinutes?: string;
  readonly maxDiskGb?: string;
  readonly maxTokens?: string;
  readonly allowFailingTests?: boolean;
  readonly mcpConfig?: string;
  readonly format: Format;
  readonly output?: string;
  readonly write?: boolean;
  readonly publish?: boolean;
  readonly shard?: string;
  readonly dryRun?: boolean;
  readonly logFormat?: 'text' | 'json';
  readonly sandbox: boolean;
  readonly cacheDir?: string;
}

const WEB_ADDRESS = /^https?:\/\//i;

export function optionsOf(
  targets: readonly string[],
  flags: Flags,
): RunOptions & Pick<RepairOptions, 'mcpConfig'> {
  const { repoPath, base, shard, write, sandbox, cacheDir } = flags;
  const pullRequest = pullRequestOf(targets, flags);
  if (flags.publish) assertNotShard({ shard });
  if (flags.publish && pullRequest === undefined) {
    throw badUsage('--publish needs a pull request.', 'Name one by its URL, or use --write.');
  }

  const typed = {
    agents: flags.agents?.join(','),
    model: flags.model,
    depth: flags.depth,
    cache: flags.cache === false ? 'false' : undefined,
    'custom-prompt': flags.customPrompt,
    severity: flags.severity,
    'fail-on': flags.failOn,
    'setup-command': flags.setupCommand,
    'test-command': flags.testCommand,
    'test-report': flags.testReport,
    'test-env': flags.testEnv,
    compare: flags.compare,
    'compare-seconds': flags.compareSeconds,
    'max-minutes': flags.maxMinutes,
    'max-disk-gb': flags.maxDiskGb,
    'max-tokens': flags.maxTokens,
    'allow-failing-tests': flags.allowFailingTests ? 'true' : undefined,
  };
  const settings = parseTextSettings(typed, (key) => `--${key}`);
  const paths = targets.filter((target) => !WEB_ADDRESS.test(target));
  return {
    repoPath,
    paths,
    base,
    pullRequest,
    settings,
    configFile: flags.config,
    mcpConfig: flags.mcpConfig,
    sarif: flags.sarif,
    shard,
    write,
    sandbox,
    cacheDir,
  };
}

function pullRequestOf(targets: readonly string[], flags: Flags): RunOptions['pullRequest'] {
  const { owner, repo, prNumber } = flags;
  const urls = targets.filter((target) => WEB_ADDRESS.test(target));
  const hasParts = [owner, repo, prNumber].some((part) => part !== undefined);
  if (urls.length + Number(hasParts) > 1) {
    throw badUsage('More than one pull request is named.', 'Check them one at a time.');
  }
  if (!hasParts) return urls[0];

  if (!owner || !repo || !prNumber) {
    throw badUsage('--owner, --repo and --pr-number go together.', 'Give all three, or a URL.');
  }
  if (!/^#?[1-9]\d*$/.test(prNumber)) {
    throw badUsage(`--pr-number is "${prNumber}".`, 'Give a whole number, such as 7.');
  }
  return { owner, repo, number: Number(prNumber.replace('#', '')) };
}

export function badUsage(message: string, remedy: string): Error {
  return usageError({ code: 'bad-usage', message, remedy });
}
