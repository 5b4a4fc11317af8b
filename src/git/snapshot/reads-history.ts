import { createGit, type Git } from '../run.js';

/** Extended regular expressions, matched without regard to case. */
const SIGNS = [
  // A command line, in a script or as a list of arguments.
  `git["' ,[(]+(-C[^ ]* [^ ]+ )?(describe|log|shortlog|rev-list|blame|tag)([^a-z]|$)`,
  'HEAD[~^][0-9]',
  // A workflow that asks for history.
  `fetch-depth: *["']?(0|[2-9]|[1-9][0-9])`,
  // Build plugins that take the version from tags.
  'setuptools[-_](scm|git)|use_scm_version|hatch-vcs|versioneer|versioningit|dunamai|pbr *=',
  'dynamic-versioning|source *= *"(scm|vcs)"|git-describe|git-rev-sync|vergen|git[-.]?version',
  'git-commit-id|buildnumber-maven|jgitver|axion-release|nebula[.]release|grgit',
];

/** Pathspecs of files that mention git without running it. */
const NOT_CODE = ['*.md', '*.mdx', '*.rst', '*.adoc', '*.html', '*.lock', '*-lock.*', '*.min.js'];

/**
 * Whether the commit's build or tests seem to read git's history. Other projects get none, because
 * it takes time to copy, and may hold a secret that was since deleted.
 */
export async function readsHistory({ options }: Git, commit: string): Promise<boolean> {
  const variables = { ...options.variables, GIT_LITERAL_PATHSPECS: '0' };
  const patterns = SIGNS.flatMap((sign) => ['-e', sign]);
  const excluded = NOT_CODE.map((glob) => `:(exclude)${glob}`);
  const grep = ['grep', '--quiet', '-I', '-i', '-E', ...patterns, commit, '--', ...excluded];
  return (await createGit({ ...options, variables }).tryRun(grep)).ok;
}
