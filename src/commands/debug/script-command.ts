import { realpath } from 'node:fs/promises';
import { dirname, relative, resolve } from 'node:path';
import { z } from 'zod';
import { usageError } from '../../core/errors.js';
import { readSource } from '../../core/records/change.js';
import type { Report } from '../../core/records/report.js';
import { DEFAULT_SCRIPT_LIMITS, type ScriptLimits } from '../../core/records/script.js';
import { openPaths } from '../../git/open/paths.js';
import { withJob } from '../../pipeline/setup/create-job.js';
import type { JobOptions } from '../../pipeline/setup/job-options.js';
import { type OpenSubject, resolveDirectory } from '../../pipeline/setup/open-subject.js';
import { requireWorkTree, writeFixesIfAsked } from '../../pipeline/write-fixes.js';
import { SCRIPT_EXTENSION } from '../../toolchains/script/execute-script.js';
import type { ScriptOptions } from '../options.js';
import { runAndRepairScript } from './run-and-repair-script.js';

const limitsSchema = z.object({
  seconds: z.number().positive().max(3600).default(DEFAULT_SCRIPT_LIMITS.seconds),
  memoryMiB: z.int().min(16).max(65_536).default(DEFAULT_SCRIPT_LIMITS.memoryMiB),
  outputKiB: z.int().positive().max(16_384).default(DEFAULT_SCRIPT_LIMITS.outputKiB),
});

/** Runs a script in the sandbox with the files around it. `debug` also repairs it if it fails. */
export async function runOrDebug(
  command: 'run' | 'debug',
  file: string,
  options: ScriptOptions & JobOptions,
): Promise<Report> {
  const limits = parseLimits(options);
  if (!SCRIPT_EXTENSION.test(file)) {
    throw badScript(
      `${file} is not a Python or JavaScript file.`,
      'Name a .py, .js, .mjs or .cjs file.',
    );
  }
  const directory = await resolveDirectory(options.repoPath);
  const { env, args = [] } = options;
  async function open(): Promise<OpenSubject> {
    const opened = await openPaths({ directory, paths: [file], alsoRead: 'neighbours', env });
    return { ...opened, subject: { kind: 'paths' } };
  }

  const settings = { ...options.settings, ...(command === 'run' && { model: 'none' }) };
  return withJob(command, { ...options, settings, open }, async (job, subject) => {
    const root = requireWorkTree(subject);
    const path = relative(root, await realpath(resolve(directory, file)));
    if (!(await readSource(job.change.head, path))) {
      throw badScript(`${file} is not a text file.`, 'Name a script.');
    }
    const start = relative(root, directory);
    const folder = start.split('/')[0] === '..' ? dirname(path) : start;
    return writeFixesIfAsked(subject, options, () =>
      runAndRepairScript(job, { path, folder, limits, args }),
    );
  });
}

function parseLimits({ limits = {} }: ScriptOptions): ScriptLimits {
  const parsed = limitsSchema.safeParse(limits);
  if (parsed.success) return parsed.data;
  throw badScript(
    `The limit \`${String(parsed.error.issues[0]?.path[0])}\` is out of range.`,
    'Give up to 3,600 seconds, 16 to 65,536 MiB of memory, and up to 16,384 KiB of output.',
  );
}

function badScript(message: string, remedy: string): Error {
  return usageError({ code: 'bad-script', message, remedy });
}
