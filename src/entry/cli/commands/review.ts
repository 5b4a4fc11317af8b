import type { Command as Program } from 'commander';
import { badUsage } from '../../../commands/options.js';
import type { Command, Report } from '../../../core/records/report.js';
import type { JobOptions } from '../../../pipeline/setup/job-options.js';
import type { CliFlags, CommandRunner } from '../command-runner.js';
import {
  withMachineFlags,
  withModelFlags,
  withReportFlags,
  withSettingFlags,
} from '../shared-flags.js';

interface ReviewFlags extends CliFlags {
  readonly owner?: string;
  readonly repo?: string;
  readonly prNumber?: string;
  readonly stdinName?: string;
  readonly dryRun?: boolean;
}

const DESCRIPTIONS = {
  review: "run the scanners and reviewers, and none of the project's code",
  test: 'run the suite, compare the base with the head, and write missing tests',
  fix: 'find bugs, prove them, and verify their fixes',
  analyze: 'do everything, as the Action does',
} satisfies Record<Command, string>;

const WEB_ADDRESS = /^https?:\/\//i;

/** Adds `review`, `test`, `fix`, `analyze` and `publish`. */
export function addReviewCommands(program: Program, run: CommandRunner): void {
  for (const name of Object.keys(DESCRIPTIONS) as Command[]) {
    const command = program.command(name).description(DESCRIPTIONS[name]);
    withReviewFlags(command).action((targets: string[], flags: ReviewFlags) =>
      run.report(name, flags, (options) =>
        review(name, flags, { ...options, ...parseTargets(targets, flags) }),
      ),
    );
    if (name === 'review') {
      command
        .optionsGroup('What to check:')
        .option('--stdin-name <file>', 'with the path -, the name of the code on stdin');
    }
  }
  withPublishFlags(program.command('publish'))
    .description("merge the shards' reports, verify their fixes again, and post once")
    .action((targets: string[], flags: ReviewFlags) =>
      run.report('publish', flags, (options) =>
        mergeAndPublish(flags, { ...options, ...parseTargets(targets, flags) }),
      ),
    );
}

async function review(command: Command, flags: ReviewFlags, options: JobOptions) {
  if (flags.publish) {
    (await import('../../../pipeline/shards/shard-option.js')).assertNotShard(options);
    if (options.pullRequest === undefined) {
      throw badUsage('--publish needs a pull request.', 'Name one by its URL, or use --write.');
    }
  }
  if (options.paths?.includes('-') || flags.stdinName !== undefined) {
    return (await import('../review-stdin.js')).reviewStdin(command, flags.stdinName, options);
  }
  const { runReview } = await import('../../../pipeline/run-review.js');
  if (!flags.publish) return runReview(command, options);
  const { withProgressPosts } = await import('../../../pipeline/publish-progress.js');
  return withProgressPosts(options, {
    review: (watcher) => runReview(command, { ...options, watcher }),
    publish: (report) => publish(report, options),
  });
}

async function mergeAndPublish(flags: ReviewFlags, { paths = [], ...options }: JobOptions) {
  const { mergeStoredReports } = await import('../../../pipeline/shards/merge-reports.js');
  const report = await mergeStoredReports(paths, options);
  if (flags.dryRun || flags.write) return report;
  if (report.subject.pullRequest) return publish(report, options);
  const text = 'The reports are not for a pull request, so nothing was posted.';
  options.onEvent?.({ type: 'message', level: 'warn', text });
  return report;
}

async function publish(report: Report, options: JobOptions): Promise<Report> {
  return (await import('../../../pipeline/publish-to-github.js')).publishToGitHub(report, options);
}

/** Separates the paths from the pull request, which is named by a URL or by three flags. */
function parseTargets(targets: readonly string[], { owner, repo, prNumber }: ReviewFlags) {
  const paths = targets.filter((target) => !WEB_ADDRESS.test(target));
  const urls = targets.filter((target) => WEB_ADDRESS.test(target));
  const hasParts = [owner, repo, prNumber].some((part) => part !== undefined);
  if (urls.length + Number(hasParts) > 1) {
    throw badUsage('More than one pull request is named.', 'Check them one at a time.');
  }
  if (!hasParts) return { paths, pullRequest: urls[0] };

  if (!owner || !repo || !prNumber) {
    throw badUsage('--owner, --repo and --pr-number go together.', 'Give all three, or a URL.');
  }
  if (!/^#?[1-9]\d*$/.test(prNumber)) {
    throw badUsage(`--pr-number is "${prNumber}".`, 'Give a whole number, such as 7.');
  }
  return { paths, pullRequest: { owner, repo, number: Number(prNumber.replace('#', '')) } };
}

function withReviewFlags(command: Program): Program {
  command.argument('[paths...]', "files or folders to check whole, or a pull request's URL");
  withSubjectFlags(command)
    .option(
      '--sarif <file>',
      "another tool's results to report with ours; may be repeated",
      (file: string, earlier: string[] = []) => [...earlier, file],
    )
    .option('--shard <i/n>', 'only this part of the work, for `codecraft publish` to merge');
  withModelFlags(withVerdictFlags(withSettingFlags(command)))
    .option(
      '--agents <names...>',
      'reviewers: logic, security, quality, performance, documentation',
    )
    .option('--depth <depth>', 'full, or quick for one combined call (default: full)')
    .option('--custom-prompt <text>', 'extra instructions for the reviewers')
    .option('--compare <when>', 'run base and head on the same inputs: auto, on or off')
    .option('--compare-seconds <number>', 'the time to search for differences (default: 20)')
    .option(
      '--mutation-seconds <number>',
      'the time to see whether tests notice broken lines (default: 30)',
    );
  withReportFlags(command).option('--publish', 'post to the pull request, and push verified fixes');
  return withMachineFlags(command);
}

function withPublishFlags(command: Program): Program {
  command.argument(
    '<reports...>',
    "JSON reports as files, folders or globs, and their pull request's URL if you wish",
  );
  withReportFlags(withVerdictFlags(withSettingFlags(withSubjectFlags(command)))).option(
    '--dry-run',
    'merge and verify, but post and push nothing',
  );
  return withMachineFlags(command);
}

function withSubjectFlags(command: Program): Program {
  return command
    .optionsGroup('What to check:')
    .option(
      '--base <ref>',
      'the work tree against its merge base with this ref (default: the default branch)',
    )
    .option('--owner <owner>', "a pull request's owner")
    .option('--repo <name>', "a pull request's repository")
    .option('--pr-number <number>', "a pull request's number")
    .option(
      '--repo-path <folder>',
      'the repository (default: this folder; a pull request is cloned)',
    );
}

function withVerdictFlags(command: Program): Program {
  return command
    .option(
      '--severity <level>',
      'the lowest severity to report: critical, high, medium, low, info',
    )
    .option('--fail-on <level>', 'exit with 1 from this severity up, or none (default: high)');
}
