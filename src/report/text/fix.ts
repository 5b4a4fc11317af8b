import { quote } from 'shell-quote';
import type { DraftPullRequest } from '../../core/records/repair.js';
import type { Delivery, Fix } from '../../core/records/report.js';
import { formatDiff } from './code-blocks.js';
import { indented, listItem, type Page, paragraph, statusLine } from './layout.js';

const HOW_TO_APPLY = 'Use --write, or --publish for GitHub.';

export function describeFix(page: Page, fix: Fix, hint = HOW_TO_APPLY): string[] {
  const body = indented(page, (inner) => [
    ...(fix.status === 'verified' ? describeDelivery(inner, fix.delivery, hint) : []),
    ...formatDiff(inner, fix.diff),
  ]);
  return [...headline(page, fix), ...body];
}

export function describeDelivery(
  page: Page,
  delivery: Delivery | undefined,
  hint: string,
): string[] {
  const { dim, green, yellow } = page.colors;
  const reason = delivery?.reason ?? '';
  switch (delivery?.status) {
    case 'pushed': {
      const commit = delivery.commit ? ` as ${delivery.commit.slice(0, 7)}` : '';
      return paragraph(page, green(`Pushed${commit}.`));
    }
    case 'written':
      return [
        ...paragraph(page, green('Written to the work tree.')),
        ...undoCommand(delivery).map(dim),
      ];
    case 'superseded':
    case 'refused':
      return paragraph(page, `${yellow(`Not applied: ${delivery.status}.`)} ${reason}`);
    case undefined:
      return paragraph(page, dim(`Not applied. ${hint}`));
  }
}

/** The link is not wrapped, so that it can be clicked. */
export function pullRequestLink(page: Page, pullRequest: DraftPullRequest | undefined): string[] {
  const kind = pullRequest?.isDraft === false ? 'Pull request' : 'Draft pull request';
  const label = pullRequest?.number ? kind : 'Open the pull request';
  return indented(page, () => (pullRequest ? [`${label}: ${pullRequest.url}`] : []));
}

/** The command is not wrapped, so that it can be copied. */
function undoCommand({ checkpoint, workTree }: Delivery): string[] {
  const place = workTree ? ` --repo-path ${quote([workTree])}` : '';
  return checkpoint ? [`To undo: codecraft restore ${checkpoint}${place}`] : [];
}

function headline(page: Page, { status, verification = '', reason = '' }: Fix): string[] {
  const { bold, red, yellow } = page.colors;
  switch (status) {
    case 'verified':
      return statusLine(page, 'success', 'Verified fix', verification);
    case 'suggested':
      return listItem(page, yellow('→'), `${bold('Suggested fix.')} ${reason} ${verification}`);
    case 'rejected':
      return listItem(page, red('✖'), `${bold('Rejected fix.')} ${reason}`);
  }
}
