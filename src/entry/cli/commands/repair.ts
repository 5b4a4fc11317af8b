import type { Command as Program } from 'commander';
import { badUsage } from '../../../commands/options.js';
import type { Report } from '../../../core/records/report.js';
import type { InterruptibleOptions } from '../../../pipeline/setup/job-options.js';
import type { CliFlags, CommandRunner } from '../command-runner.js';
import { withMachineFlags, withRepairSettingFlags, withReportFlags } from '../shared-flags.js';

interface RepairFlags extends CliFlags {
  readonly issueUrl?: string;
  readonly issueFile?: string;
}

export function addRepairCommand(program: Program, run: CommandRunner): void {
  const command = program
    .command('repair')
    .description('find the bug in an issue, reproduce it, and verify a patch')
    .optionsGroup('What to repair:')
    .option('--issue-url <url>', 'an issue on GitHub, whose repository is cloned')
    .option('--issue-file <file>', 'or its text, whose first line is the title; - is stdin')
    .option('--repo-path <folder>', 'repair this work tree (default for a file: this folder)')
    .option('--base <branch>', 'the branch to clone (default: the default branch)');
  withReportFlags(withRepairSettingFlags(command)).option(
    '--publish',
    'open a draft pull request for a verified patch, and comment on the issue',
  );
  withMachineFlags(command).action((flags: RepairFlags) =>
    run.report('repair', flags, (options) => repair(flags, options)),
  );
}

async function repair(flags: RepairFlags, options: InterruptibleOptions): Promise<Report> {
  const { issueUrl, issueFile, publish, write } = flags;
  if ((issueUrl === undefined) === (issueFile === undefined)) {
    throw badUsage('It is not clear which issue to repair.', 'Give --issue-url or --issue-file.');
  }
  if (publish && (issueUrl === undefined || write)) {
    throw badUsage(
      "--publish repairs the issue's own repository, and --write a local one.",
      'Give --publish with --issue-url, and without --write.',
    );
  }

  const { readIssueFile } = await import('../read-issue-file.js');
  const issue = issueUrl ?? (await readIssueFile(issueFile ?? '', options.signal));
  if (publish) {
    const { workOnIssue } = await import('../../../commands/issue/work-on-issue.js');
    // A fresh clone is used, so that nothing from a local work tree reaches the pull request.
    return workOnIssue({ ...options, issue, repoPath: undefined });
  }
  const { runRepair } = await import('../../../commands/repair/repair-command.js');
  return runRepair({ ...options, issue, repoPath: flags.repoPath ?? (write ? '.' : undefined) });
}
