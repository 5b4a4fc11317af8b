import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { execa } from 'execa';
import { GIT_TEST_ENV } from '../repository.js';
import { type Call, REPO, type Route, unprocessable } from './routes.js';
import { type Caller, forbidden, QueryError, type SignatureRule, type State } from './state.js';

interface CommitInput {
  branch: { repositoryNameWithOwner: string; branchName: string };
  expectedHeadOid: string;
  message: { headline: string; body?: string };
  fileChanges: { additions: { path: string; contents: string }[] };
}

/** Nothing verifies it: a commit with this header counts as signed. */
const SIGNATURE = 'gpgsig -----BEGIN PGP SIGNATURE-----\n \n -----END PGP SIGNATURE-----';

function hasRule({ signing }: State, by: SignatureRule['by'], branch: string) {
  return signing.rules.some((rule) => rule.by === by && [branch, '*'].includes(rule.branch));
}

function tipOf({ repository }: State, ref: string) {
  return repository.git('rev-parse', '--verify', '--quiet', ref).catch(() => undefined);
}

export async function isSigned({ repository }: State, revision: string) {
  return (await repository.git('cat-file', 'commit', revision)).includes(`\n${SIGNATURE}\n`);
}

function commitOf(state: State, oid: string) {
  const signature = async () =>
    (await isSigned(state, oid)) ? { __typename: 'GpgSignature', isValid: true } : null;
  return { __typename: 'Commit', oid, signature };
}

/** The maintainer is an admin, whom classic protection does not bind. */
export async function refOf(state: State, { user }: Caller, args: { qualifiedName: string }) {
  const oid = await tipOf(state, args.qualifiedName);
  if (!oid) return null;
  const isProtected = hasRule(state, 'protection', args.qualifiedName.replace('refs/heads/', ''));
  const isAdmin = user.type === 'User';
  return {
    target: commitOf(state, oid),
    refUpdateRule: isProtected && !isAdmin ? { requiresSignatures: true } : null,
    branchProtectionRule() {
      if (!isAdmin) throw forbidden();
      return isProtected ? { requiresCommitSignatures: true } : null;
    },
  };
}

/** The input has no file mode, so every file is written as 100644. GitHub is the committer. */
async function writeCommit(state: State, { user }: Caller, input: CommitInput) {
  const { path: cwd } = state.repository;
  const env = { ...GIT_TEST_ENV, GIT_INDEX_FILE: join(cwd, `index-${randomUUID()}`) };
  const git = async (args: string[], stdin: string | Buffer = '') =>
    (await execa('git', args, { cwd, env, input: stdin })).stdout;

  await git(['read-tree', input.expectedHeadOid]);
  for (const { path, contents } of input.fileChanges.additions) {
    const blob = await git(['hash-object', '-w', '--stdin'], Buffer.from(contents, 'base64'));
    await git(['update-index', '-z', '--index-info'], `100644 ${blob}\t${path}\0`);
  }
  const now = `${Math.floor(Date.now() / 1000)} +0000`;
  const header = [
    `tree ${await git(['write-tree'])}`,
    `parent ${input.expectedHeadOid}`,
    `author ${user.login} <${user.id}@users.noreply.github.com> ${now}`,
    `committer GitHub <noreply@github.com> ${now}`,
    ...(state.signing.hasKey ? [SIGNATURE] : []),
  ];
  const text = [header.join('\n'), input.message.headline, input.message.body ?? ''].join('\n\n');
  return git(['hash-object', '-t', 'commit', '-w', '--stdin'], text);
}

export async function createCommitOnBranch(
  state: State,
  caller: Caller,
  { input }: { input: CommitInput },
) {
  const { branch, expectedHeadOid, fileChanges } = input;
  const { additions } = fileChanges;
  const editsWorkflow = additions.some(({ path }) => path.startsWith('.github/workflows/'));
  if (caller.permissions.contents !== 'write') throw forbidden();
  if (editsWorkflow && caller.user.type === 'Bot') throw forbidden();
  if (new Set(additions.map(({ path }) => path)).size < additions.length) {
    throw new Error('Paths must be unique');
  }
  const ref = `refs/heads/${branch.branchName}`;
  const isOurs = branch.repositoryNameWithOwner === `${state.owner}/${state.repo}`;
  const tip = isOurs && (await tipOf(state, ref));
  if (!tip) throw new QueryError('NOT_FOUND', `Could not resolve to a Ref named ${ref}`);
  if (tip !== expectedHeadOid) {
    const message = `Expected branch to point to "${expectedHeadOid}" but it did not.`;
    throw new QueryError('STALE_DATA', message);
  }
  const bytes = additions.reduce((sum, it) => sum + Buffer.byteLength(it.contents, 'base64'), 0);
  if (bytes > state.signing.maxBytes) throw new QueryError('UNPROCESSABLE', 'Payload too large');

  const oid = await writeCommit(state, caller, input);
  await state.repository.git('update-ref', ref, oid, expectedHeadOid);
  await state.repository.refresh();
  await state.signing.afterCommit?.();
  return { commit: commitOf(state, oid) };
}

function listRules({ state, path }: Call) {
  const applies = hasRule(state, 'ruleset', decodeURIComponent(path.branch ?? ''));
  const types = ['non_fast_forward', ...(applies ? ['required_signatures'] : [])];
  return { status: 200, body: types.map((type) => ({ type })) };
}

async function createRef({ state, body }: Call) {
  const { ref, sha } = body as { ref: string; sha: string };
  if (await tipOf(state, ref)) return unprocessable('Reference already exists');
  if (!(await state.repository.hasCommit(sha))) return unprocessable('Object does not exist');
  await state.repository.git('update-ref', ref, sha);
  return { status: 201, body: { ref, object: { sha } } };
}

export const SIGNING_ROUTES: Record<string, Route> = {
  [`GET ${REPO}/rules/branches/{branch}`]: { handle: listRules },
  [`POST ${REPO}/git/refs`]: { needs: 'contents', handle: createRef },
};
