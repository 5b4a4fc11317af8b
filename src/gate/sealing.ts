import type { VerifiedCommit } from '../core/records/patch.js';
import type { Lab } from '../prove/lab.js';
import { testLayers } from './comparison.js';
import { obstacleTo, type Sealed, seal } from './gate.js';
import {
  emptyStack,
  inTime,
  isTestedExactly,
  type Layer,
  type Refusal,
  type SharedGate,
  type Stack,
  type Stacked,
  unverified,
  witnessesOf,
} from './stack.js';

export interface Sealing {
  readonly sealed: Sealed;
  readonly flaky: readonly string[];
  /** The layers that were taken off the stack, and why. */
  readonly held: ReadonlyMap<Layer, string>;
}

/**
 * Seals as much of the stack as passes. A suite that stays red holds back only the layers that it
 * answers for. That changes the tree, on which the other suites must then run again.
 */
export async function sealWhatPasses(all: Stack, gate: SharedGate): Promise<Sealing> {
  const held = new Map<Layer, string>();
  let stack = all;

  function holdBack(lab: Lab, reason: string): void {
    const lost = stack.layers.filter(({ witnesses }) => witnesses.includes(lab));
    for (const layer of withLayersOnTop(lost, stack.layers)) held.set(layer, reason);
    stack = { ...stack, layers: stack.layers.filter((layer) => !held.has(layer)) };
  }

  // Each round either takes a layer off, or brings one more suite up to date.
  for (;;) {
    const labs = witnessesOf(stack.layers);
    const [red] = labs.flatMap((lab) => {
      const reason = obstacleTo(stack, lab, gate);
      return reason ? { lab, reason } : [];
    });
    if (red) {
      holdBack(red.lab, red.reason);
      continue;
    }
    const stale = labs.find((lab) => !isTestedExactly(stack, lab));
    if (!stale) return { sealed: seal(stack, gate), flaky: stack.flaky, held };

    const tested = await inTime(testLayers(stack, stale, emptyStack(stack)));
    if ('reason' in tested) holdBack(stale, `With the other projects' fixes: ${tested.reason}`);
    else stack = tested;
  }
}

export interface Verified {
  readonly kind: 'verified';
  readonly commits: readonly VerifiedCommit[];
  readonly verification: string;
}

/** Seals a stack of one layer. */
export async function sealAlone(stacked: Stacked, gate: SharedGate): Promise<Verified | Refusal> {
  const sealing = await sealWhatPasses(stacked.stack, gate);
  const verdict = verdictOn(stacked.layer, sealing);
  if ('reason' in verdict) {
    return unverified(
      `${verdict.reason} To go on despite old failures, set \`allow-failing-tests\`.`,
    );
  }
  const commits = sealing.sealed.kind === 'verified' ? sealing.sealed.commits : [];
  const verification = `${stacked.layer.evidence} ${verdict.evidence}`;
  return { kind: 'verified', commits, verification };
}

/** What verified the layer, or why nothing did. */
export function verdictOn(
  layer: Layer,
  { sealed, held }: Sealing,
): { evidence: string } | { reason: string } {
  if (sealed.kind === 'blocked') return sealed;
  const evidence = sealed.evidence.get(layer);
  return evidence ? { evidence } : { reason: held.get(layer) ?? 'It was not put to the suite.' };
}

/** A later edit of a file holds the earlier ones too. */
function withLayersOnTop(lost: readonly Layer[], layers: readonly Layer[]): Layer[] {
  const paths = new Set<string>();
  return layers.filter((layer) => {
    const edited = layer.patch.map(({ after }) => after.path);
    if (!lost.includes(layer) && !edited.some((path) => paths.has(path))) return false;
    for (const path of edited) paths.add(path);
    return true;
  });
}
