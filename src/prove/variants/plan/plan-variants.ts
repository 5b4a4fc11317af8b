import { codeIn } from '../../../core/records/request-values.js';
import type { SeedTest, VariantWriter } from '../../../core/records/variants.js';
import type { AffectedCode } from '../affected-code.js';
import type { Recording } from '../recording.js';
import type { RequestSeed } from '../seeds.js';
import { editCaller } from './caller-edits.js';
import { readHints } from './hints.js';
import { editRequest } from './request-edits.js';
import { editStatements, listValuesBySlot } from './statement-edits.js';
import {
  applyEdit,
  observedSteps,
  type PlannedVariant,
  stepsBefore,
  withoutUnusedReads,
} from './variant.js';

/** What each step between a seed and the change adds to its variants' ranks. */
const RANK_PER_DISTANCE = 1.5;

export interface PlanContext {
  readonly writer: VariantWriter;
  readonly affected: AffectedCode;
  readonly recording: Recording;
}

/** The seed's own request, after its test's set-up. */
export function uneditedRequest(seed: RequestSeed): PlannedVariant {
  const { seedTest: test, request, line, ids, callers, states } = seed;
  const { path, query, headers, body } = request;
  const usedLater = [
    ...codeIn([path, query, headers, body?.value ?? null]),
    ...ids.map(({ code }) => code),
    ...[...callers, ...states].flatMap(({ statements }) => statements),
  ];
  const steps = withoutUnusedReads(stepsBefore(test.statements, line), usedLater.join(' '));
  return { key: '', test, seed, steps, request, edits: [], changesCaller: false, rank: 0 };
}

export function uneditedTest(test: SeedTest): PlannedVariant {
  return {
    key: '',
    test,
    steps: observedSteps(test.statements),
    edits: [],
    changesCaller: false,
    rank: 0,
  };
}

/** Every variant that is one edit away. */
export function editsOf(
  parent: PlannedVariant,
  { writer, affected, recording }: PlanContext,
): PlannedVariant[] {
  const { seed, request, steps, test } = parent;
  const hints = readHints(affected, seed?.handler?.text);
  const valuesBySlot = listValuesBySlot(
    [...recording.tests.values()].filter(({ file }) => file === test.file),
  );
  const edits = editStatements(parent, { writer, hints, valuesBySlot });
  if (seed && request) {
    const states = seed.states.map(({ name, statements, modelOrField = '' }) => ({
      name: `with ${name}`,
      rank: 1.5 + (name.startsWith('no ') ? 0 : 4 * hints.distanceOf(modelOrField)),
      steps: [...steps, ...statements.map((text) => ({ text }))],
    }));
    const callers = parent.changesCaller
      ? []
      : editCaller(parent, request, seed, recording.requests);
    edits.push(...callers, ...editRequest(request, seed, hints), ...states);
  }
  const extraRank = RANK_PER_DISTANCE * (seed?.distance ?? 0);
  return edits.map((edit) => applyEdit(parent, { ...edit, rank: edit.rank + extraRank }));
}

/** The same for variants that would run the same code. */
export function identityOf({ test, steps, request, growth }: PlannedVariant): string {
  return JSON.stringify([test.recorded.id, steps.map(({ text }) => text), request, growth]);
}
