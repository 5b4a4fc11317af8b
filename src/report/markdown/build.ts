import type { Build } from '../../core/records/build.js';
import type { Report } from '../../core/records/report.js';
import { count } from '../../core/text/format.js';
import { BUILD_HEADLINES, starterNotice } from '../wording/task-results.js';
import { footer } from './headline-and-footer.js';
import { rehearsalSection } from './rehearsal.js';
import {
  type DraftContext,
  deliveryBlocks,
  earlierDraftNote,
  LIMITS,
  MAX_PROSE,
  withoutRepeatedSkips,
} from './repair.js';
import { notRunSection, pushNotes } from './sections.js';
import {
  type Block,
  code,
  codeBlock,
  collapsible,
  joinBlocks,
  list,
  safeText,
  section,
} from './syntax.js';

const MAX_FILES = 20;

/** The whole result of a build, or only a link when a pull request has the details. */
export function renderBuild(report: Report, build: Build, context: DraftContext = {}): string {
  const { outcome, reason = '', pullRequest } = build;
  const heading = `## CodeCraft: ${BUILD_HEADLINES[outcome]}`;
  const delivery = deliveryBlocks(report, 'the feature and its tests');
  if (pullRequest?.number !== undefined) {
    return joinBlocks([heading, ...delivery, footer(report, context.runUrl)]);
  }
  const [fix] = report.fixes;
  return joinBlocks([
    heading,
    ...(outcome === 'verified' ? delivery : [safeText(reason, MAX_PROSE)]),
    earlierDraftNote(context.earlierDraft),
    ...notRunSection(withoutRepeatedSkips(report, build), LIMITS),
    ...detailSections(report, build),
    fix && collapsible('The code', [codeBlock(fix.diff, 'diff', 3 * LIMITS.code)]),
    footer(report, context.runUrl),
  ]);
}

/** The body of the draft pull request. It has no diff, because GitHub shows that. */
export function renderFeatureDraft(report: Report, build: Build, { runUrl }: DraftContext): string {
  const number = report.subject.issue?.address?.number;
  return joinBlocks([
    number !== undefined && `Closes #${number}`,
    ...notRunSection(report, LIMITS),
    ...detailSections(report, build),
    ...pushNotes(report),
    'A model wrote the code and its tests. Read both before you merge. Building again replaces them and this text, until someone pushes to this branch.',
    footer(report, runUrl),
  ]);
}

function detailSections(report: Report, { plan, attempts }: Build): Block[] {
  const files = plan?.files.map(({ path, purpose }) => `${code(path)}: ${safeText(purpose)}`) ?? [];
  const failures = attempts.flatMap(({ reason }) => (reason ? safeText(reason) : []));
  const verification = report.fixes[0]?.verification;
  return [
    ...section('Plan', [
      plan && starterNotice(plan),
      plan && safeText(plan.summary, MAX_PROSE),
      list(files, MAX_FILES),
    ]),
    ...section('Tests', [verification && safeText(verification, MAX_PROSE)]),
    ...rehearsalSection(report, LIMITS),
    collapsible(count(failures.length, 'failed attempt'), [list(failures, LIMITS.rows)]),
  ];
}
