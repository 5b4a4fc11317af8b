import { digestOf } from '../../src/core/digest.js';
import type { Finding } from '../../src/core/records/finding.js';
import type { BehaviourChange, Report } from '../../src/core/records/report.js';
import {
  functionsReached,
  harmlessWithProof,
  secondsTaken,
} from '../support/comparison-measures.js';
import { type Measure, shareAtLeast } from '../support/measure.js';
import { listProofs } from '../support/proofs.js';
import { type CommitLabels, isAtBug, type RealCommit } from './manifest.js';

/** A proven finding or a behaviour row. */
interface Observation {
  /** Its key in `labels.json`. */
  readonly id: string;
  readonly isProven: boolean;
  readonly path: string;
  readonly function?: string;
  readonly text: string;
}

export interface JudgedObservation extends Observation {
  /** What its label says or, with no label, whether it is in the bug's function. */
  readonly showsBug: boolean;
  readonly label?: CommitLabels[string][string];
}

export interface CommitScore {
  readonly commit: RealCommit;
  readonly report?: Report;
  readonly observations: readonly JudgedObservation[];
  /** Those that expose the bug. A proven one among them calls it a bug. */
  readonly matches: readonly JudgedObservation[];
}

export function scoreCommit(
  commit: RealCommit,
  report: Report | undefined,
  labels: CommitLabels,
): CommitScore {
  const observations = [
    ...listProofs(report).map(({ finding }) => fromFinding(finding)),
    ...(report?.behaviourChanges ?? []).map(fromRow),
  ].map((observation) => {
    const label = labels[commit.id]?.[observation.id];
    const showsBug = label?.showsBug ?? isAtBug(commit, observation.path, observation.function);
    return { ...observation, label, showsBug };
  });
  return { commit, report, observations, matches: observations.filter(({ showsBug }) => showsBug) };
}

export function listMeasures(scores: readonly CommitScore[]): Measure[] {
  const bugs = scores.filter(({ commit }) => commit.kind === 'bug');
  const harmless = scores.filter(({ commit }) => commit.kind === 'harmless');
  const exposing = bugs.map(({ matches }) => matches);
  const proving = exposing.map((matches) => matches.filter(({ isProven }) => isProven));
  const reports = scores.map(({ report }) => report);
  const isAllJavaScript = bugs.every(({ commit }) => commit.language === 'javascript');
  return [
    bugsMatched('Bugs exposed', exposing, isAllJavaScript ? 55 : 60),
    bugsMatched('Bugs called bugs', proving, 30),
    harmlessWithProof(
      'Harmless commits with a proven finding',
      harmless.map(({ report }) => report),
    ),
    functionsReached(reports),
    secondsTaken("The comparison's seconds", reports, 'compare'),
    secondsTaken("The whole run's seconds", reports, 'total'),
  ];
}

/** Says how many count only by their place, since another difference can be in the same function. */
function bugsMatched(
  name: string,
  matchesByBug: readonly CommitScore['matches'][],
  minPercent: number,
): Measure {
  const matched = matchesByBug.filter((matches) => matches.length > 0);
  const unread = matched.filter((matches) => matches.every(({ label }) => !label)).length;
  const measure = shareAtLeast(name, matched.length, matchesByBug.length, minPercent);
  return unread > 0
    ? { ...measure, result: `${measure.result}, ${unread} by place alone` }
    : measure;
}

function fromFinding({ id, path, definition, title, message, evidence }: Finding): Observation {
  const proof = evidence.kind === 'proven' ? [evidence.test, evidence.output] : [];
  const text = [`${title}: ${message}`, ...proof].join('\n');
  return { id, isProven: true, path, function: definition, text };
}

/** A row has no id, so it gets a digest of all that a label was based on. */
function fromRow({ path, function: name, call, before, after }: BehaviourChange): Observation {
  const text = `${call}\nBefore: ${before}\nAfter: ${after}`;
  return {
    id: digestOf(`${path}\n${name}\n${text}`, 16),
    isProven: false,
    path,
    function: name,
    text,
  };
}
