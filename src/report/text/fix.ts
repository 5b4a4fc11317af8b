import type { Delivery, Fix } from '../../core/records/report.js';
import { diff } from './code.js';
import { indented, marked, type Page, paragraph } from './page.js';

const HOW_TO_APPLY = 'Use --write, or --publish for GitHub.';

export function describeFix(page: Page, fix: Fix, hint = HOW_TO_APPLY): string[] {
  const body = indented(page, (inner) => [
    ...(fix.status === 'verified' ? describeDelivery(inner, fix.delivery, hint) : []),
    ...diff(inner, fix.diff),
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
    case 'pushed':
      return paragraph(
        page,
        green(`Pushed${delivery.commit ? ` as ${delivery.commit.slice(0, 7)}` : ''}.`),
      );
    case 'written':
      return [
        ...paragraph(page, green('Written to the work tree.')),
        ...howToUndo(delivery).map(dim),
      ];
    case 'superseded':
      return paragraph(page, `${yellow('Not applied: superseded.')} ${reason}`);
    case 'refused':
      return paragraph(page, `${yellow('Not applied: refused.')} ${reason}`);
    case undefined:
      return paragraph(page, dim(`Not applied. ${hint}`));
  }
}

/** Unwrapped, so that it can be copied. */
function howToUndo({ checkpoint, workTree }: Delivery): string[] {
  const place = workTree ? ` --repo-path '${workTree.replaceAll("'", "'\\''")}'` : '';
  return checkpoint ? [`To undo: codecraft restore ${checkpoint}${place}`] : [];
}

function headline(page: Page, { status, verification = '', reason = '' }: Fix): string[] {
  const { bold, green, red, yellow } = page.colors;
  switch (status) {
    case 'verified':
      return marked(page, green('✔'), `${bold(green('Verified fix.'))} ${verification}`);
    case 'suggested':
      return marked(page, yellow('→'), `${bold('Suggested fix.')} ${reason} ${verification}`);
    case 'rejected':
      return marked(page, red('✖'), `${bold('Rejected fix.')} ${reason}`);
  }
}
