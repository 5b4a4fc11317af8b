import { lstat, mkdir, realpath, rm, writeFile } from 'node:fs/promises';
import { join, posix, relative, sep } from 'node:path';
import { CodeCraftError, explain, usageError } from '../../core/errors.js';
import type { Environment } from '../../core/ports/environment.js';
import { findWorkTree } from '../../git/work-tree.js';
import { resolveDirectory } from '../../pipeline/setup/open-subject.js';
import type { CommandOutput } from '../../report/command-output.js';
import { logSafeText } from '../../report/log-safe-text.js';
import { indented, joinBlocks, listItem } from '../../report/text/layout.js';
import {
  ACTION_PLACEHOLDER,
  type KeyProvider,
  REQUIRED_CHECK,
  renderWorkflowFile,
  secretNameOf,
  WORKFLOW_PATH,
} from './workflow-template.js';

const FULL_WORKFLOW_HINT =
  'For comment commands, issues or a merge queue, run this again with --force and without --minimal.';

export interface InitOptions {
  readonly provider: KeyProvider;
  /** Only review pull requests: no comment commands, issues, label events or merge queue. */
  readonly minimal?: boolean;
  readonly force?: boolean;
  readonly repoPath?: string;
}

export async function initWorkflow(flags: InitOptions, env: Environment): Promise<CommandOutput> {
  const { root, isRepository } = await findWorkTree(await resolveDirectory(flags.repoPath), env);
  if (!isRepository) {
    throw usageError({
      code: 'not-a-repository',
      message: `${root} is not in a git repository.`,
      remedy: 'Run `codecraft init` inside one, or pass --repo-path.',
    });
  }

  await writeWorkflow(root, flags).catch((cause: unknown) => {
    if (cause instanceof CodeCraftError) throw cause;
    throw usageError({
      code: 'workflow-unwritable',
      message: `${WORKFLOW_PATH} cannot be written (${explain(cause)}).`,
      remedy: 'Check that you may write there, and that nothing else is in its way.',
      cause,
    });
  });
  const path = relative('.', join(root, WORKFLOW_PATH));
  return {
    data: { path },
    lines: (page) =>
      joinBlocks([
        [`Wrote ${logSafeText(path)}. Next:`],
        indented(page, (inner) => nextSteps(flags).flatMap((step) => listItem(inner, '-', step))),
      ]),
  };
}

async function writeWorkflow(root: string, flags: InitOptions): Promise<void> {
  const { provider, minimal, force } = flags;
  let folder = root;
  for (const name of posix.dirname(WORKFLOW_PATH).split('/')) {
    folder = await ensureFolderInRepository(join(folder, name), root);
  }
  const file = join(folder, posix.basename(WORKFLOW_PATH));
  if (!force && (await exists(file))) {
    const message = `${WORKFLOW_PATH} exists already.`;
    throw usageError({ code: 'workflow-exists', message, remedy: 'Pass --force to replace it.' });
  }
  // The file is removed first, because a plain write would follow a symlink.
  if (force) await rm(file, { force: true });
  await writeFile(file, renderWorkflowFile(provider, { minimal }), { flag: 'wx' });
}

/** Creates one level at a time, so that a symlink cannot put a folder outside the repository. */
async function ensureFolderInRepository(folder: string, root: string): Promise<string> {
  if (!(await exists(folder))) await mkdir(folder);
  const target = await realpath(folder);
  if (relative(root, target).split(sep)[0] !== '..') return target;
  throw usageError({
    code: 'link-leaves-repository',
    message: `${relative(root, folder)} is a link that leads out of the repository.`,
    remedy: 'Replace it with a folder.',
  });
}

async function exists(path: string): Promise<boolean> {
  return (await lstat(path).catch(() => undefined)) !== undefined;
}

function nextSteps({ provider, minimal }: InitOptions): string[] {
  const key =
    provider === 'none'
      ? 'The scanners and your tests need no key. For model reviewers too, run this again with --force and a --provider.'
      : `Store your key as a secret of the repository: \`gh secret set ${secretNameOf(provider)}\`. Until then, the scanners and your tests run without a model.`;
  return [
    `\`${ACTION_PLACEHOLDER}@v1\` in the file is a placeholder, and the workflow fails until you replace it. Put the OWNER/REPO of the GitHub repository that holds CodeCraft, such as your copy of it, and one of its tags or commits.`,
    key,
    'Verified fixes are pushed to the pull request. To have them only suggested, change `contents: write` to `read`.',
    'Commit the file and open a pull request. To see a review here first, run `codecraft analyze`.',
    `To block merges on the verdict, require the check \`${REQUIRED_CHECK}\`.`,
    ...(minimal ? [FULL_WORKFLOW_HINT] : []),
  ];
}
