import { inlineCode } from '../../core/text/format.js';
import type { Binding, Parameter, Signature } from '../../syntax/modules/module-facts.js';

interface Difference {
  readonly detail: string;
  readonly isBreaking: boolean;
}

/** How one declaration differs from another, apart from its members. Types are compared as text. */
export function compareDeclarations(before: Binding, after: Binding): Difference[] {
  if (before.kind !== after.kind) {
    const isKnown = [before, after].every(({ kind }) => /^(function|class|type)$/.test(kind));
    return isKnown
      ? [
          {
            detail: `it is now a ${after.kind}`,
            isBreaking: after.kind !== 'class' || before.kind !== 'type',
          },
        ]
      : [];
  }
  const differences =
    before.signature && after.signature ? compareSignatures(before.signature, after.signature) : [];
  if (after.isRequired && !before.isRequired) {
    differences.push({ detail: 'it is no longer optional', isBreaking: true });
  }
  const isSame = before.declaration === after.declaration && before.isRequired === after.isRequired;
  if (differences.length > 0 || isSame) return differences;
  return [
    {
      detail: after.kind === 'function' ? 'its signature changed' : 'its type changed',
      isBreaking: false,
    },
  ];
}

function compareSignatures(before: Signature, after: Signature): Difference[] {
  const has = ({ parameters }: Signature, { name }: Parameter) =>
    parameters.some((it) => it.name === name);
  const growth = after.parameters.length - before.parameters.length;
  // Callers pass arguments by position, so with as many parameters as before, a new name is a rename.
  const added =
    growth > 0 ? after.parameters.filter((each) => !has(before, each)).slice(-growth) : [];
  const lost =
    growth < 0 && !after.takesMorePositionals
      ? before.parameters.filter((each) => !has(after, each)).slice(growth)
      : [];
  const nowRequired = after.parameters.filter(({ name, isRequired }) =>
    before.parameters.some((old) => old.name === name && isRequired && !old.isRequired),
  );
  const breaking =
    (words: string) =>
    ({ name }: Parameter) => ({
      detail: `parameter ${inlineCode(name)} ${words}`,
      isBreaking: true,
    });
  return [
    ...added.map((each) => describeAdded(each, after.parameters.indexOf(each), before)),
    ...nowRequired.map(breaking('is now required')),
    ...lost.map(breaking('was removed')),
  ];
}

function describeAdded(
  { name, isRequired, isNeeded }: Parameter,
  at: number,
  before: Signature,
): Difference {
  const shown = inlineCode(name);
  if (at < before.parameters.length) {
    return { detail: `new parameter ${shown} comes before others`, isBreaking: true };
  }
  const isBreaking = (isRequired || isNeeded) && !before.takesMorePositionals;
  return { detail: `new ${isBreaking ? 'required ' : ''}parameter ${shown}`, isBreaking };
}
