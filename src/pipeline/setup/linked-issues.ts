import { CodeCraftError, explain } from '../../core/errors.js';
import { textOfIssue } from '../../core/records/issue.js';
import type { PullRequest } from '../../core/records/pull-request.js';
import { hideSecretsIn } from '../../core/secrets/redact.js';
import type { RunContext } from './run-context.js';

const MAX_ISSUES = 2;
/** GitHub's own keywords, before a number or a URL. */
const CLOSES =
  /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(#|https?:\/\/\S{1,200}\/issues\/)(\d{1,9})\b/gi;

/** Reads only this repository's issues, since the token may also read some that the author cannot. */
export async function readLinkedIssues(
  pullRequest: PullRequest,
  context: RunContext,
): Promise<string[]> {
  const { serverUrl, owner, repo, body } = pullRequest;
  const ownPrefixes = ['#', `${serverUrl}/${owner}/${repo}/issues/`.toLowerCase()];
  const numbers = [...body.matchAll(CLOSES)].flatMap(([, prefix = '', number]) =>
    ownPrefixes.includes(prefix.toLowerCase()) ? Number(number) : [],
  );

  const texts: string[] = [];
  for (const number of [...new Set(numbers)].slice(0, MAX_ISSUES)) {
    const address = { serverUrl, owner, repo, number };
    try {
      const text = textOfIssue(await (await context.connectToGitHub(address)).getIssue(address));
      hideSecretsIn({ text, path: '' }, context.redactor);
      texts.push(text);
    } catch (error) {
      if (!(error instanceof CodeCraftError)) throw error;
      context.log.info(`The reviewers do not see the linked issue ${number}. ${explain(error)}`);
    }
  }
  return texts;
}
