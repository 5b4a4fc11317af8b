import type { Finding } from '../../src/core/records/finding.js';
import type { Report } from '../../src/core/records/report.js';
import {
  functionsReached,
  harmlessWithProof,
  inputsPerSecond,
  secondsTaken,
} from '../support/comparison-measures.js';
import { formatShare, type Measure, shareAtLeast } from '../support/measure.js';
import { listProofs } from '../support/proofs.js';
import { type AppCase, BUG_KINDS } from './cases.js';

const RULE_BY_KIND = {
  crash: 'compare/crash',
  optional: 'compare/crash',
  access: 'compare/access',
  queries: 'compare/queries',
  'new-route': 'compare/new-route',
  'wrong-value': 'compare/refactoring',
} satisfies Record<(typeof BUG_KINDS)[number], string>;

/** A failing test or check of the project's own. One that also fails on the base is no finding. */
const SUITE_RULES = ['test/regression', 'test/failing'];

export interface CaseScore {
  readonly planted: AppCase;
  readonly report?: Report;
  readonly proofs: readonly Finding[];
  /** A bug has a proven finding with the rule of its kind. */
  readonly isProven: boolean;
  /** The report shows some difference, as a finding or as a row. */
  readonly isExposed: boolean;
  /** The project's own tests catch the change, so it says nothing about the comparison. */
  readonly breaksSuite: boolean;
}

export function scoreCase(planted: AppCase, report: Report | undefined): CaseScore {
  const { kind } = planted;
  const proofs = listProofs(report).map(({ finding }) => finding);
  return {
    planted,
    report,
    proofs,
    isProven: kind !== 'harmless' && proofs.some(({ rule }) => rule === RULE_BY_KIND[kind]),
    isExposed: proofs.length > 0 || Boolean(report?.behaviourChanges.length),
    breaksSuite: proofs.some(({ rule }) => SUITE_RULES.includes(rule)),
  };
}

export function listMeasures(all: readonly CaseScore[]): Measure[] {
  const scores = all.filter(({ breaksSuite }) => !breaksSuite);
  const ofKind = (kind: AppCase['kind']) => scores.filter(({ planted }) => planted.kind === kind);
  const bugs = BUG_KINDS.flatMap(ofKind);
  // Without a model, a wrong value is a finding only if the change promises to alter nothing.
  const provable = bugs.filter(({ planted }) => planted.kind !== 'wrong-value');
  const byKind = BUG_KINDS.filter((kind) => ofKind(kind).length > 0).map((kind) => ({
    name: `Bugs proven: ${kind}`,
    result: formatShare(countProven(ofKind(kind)), ofKind(kind).length),
  }));
  const harmless = ofKind('harmless').map(({ report }) => report);
  const reports = scores.map(({ report }) => report);
  return [
    shareAtLeast('Bugs exposed', bugs.filter((it) => it.isExposed).length, bugs.length, 75),
    shareAtLeast(
      'Bugs proven, other than wrong values',
      countProven(provable),
      provable.length,
      80,
    ),
    ...byKind,
    harmlessWithProof('Harmless changes with a proven finding', harmless),
    functionsReached(reports),
    secondsTaken("The comparison's seconds", reports, 'compare'),
    inputsPerSecond(reports),
  ];
}

function countProven(scores: readonly CaseScore[]): number {
  return scores.filter(({ isProven }) => isProven).length;
}
