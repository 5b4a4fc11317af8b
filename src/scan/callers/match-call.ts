import { count, inlineCode } from '../../core/text/format.js';
import type { CallArguments, Parameter, Signature } from '../../syntax/modules/module-facts.js';

/** Who rejects a call: Python when it runs, TypeScript's compiler, or nobody. */
export type Checking = 'python' | 'compiler' | 'none';

const NEEDS = 'now needs';

/** Why a call that fitted `before` does not fit `after`, as words that follow the function's name. */
export function findMismatch(
  call: CallArguments,
  before: Signature,
  after: Signature,
  checking: Checking,
): string | undefined {
  const [old, now] = [before, after].map((signature) => problemsOf(call, signature, checking));
  if (old?.length !== 0) return undefined;
  const unknown = call.keywords.find((keyword) => !takesKeyword(after, keyword));
  if (unknown) return describeLost(unknown, namesOf(before), namesOf(after));
  // After a parameter is inserted, the one that goes without an argument is not the new one.
  const added = after.parameters.filter(({ name }) => !namesOf(before).includes(name));
  const isInserted = after.parameters.length === before.parameters.length + 1 && added.length === 1;
  if (now?.[0]?.startsWith(NEEDS) && isInserted && added[0])
    return `${NEEDS} ${inlineCode(added[0].name)}`;
  if (now?.[0] || checking === 'python' || call.hasSpread) return now?.[0];
  return findShift(call, before, after) ?? findRenamedKey(call, before, after);
}

function problemsOf(call: CallArguments, signature: Signature, checking: Checking): string[] {
  const { positionals, keywords, hasSpread } = call;
  const positional = signature.parameters.filter(({ isPositional }) => isPositional);
  const filled = positional.slice(0, positionals.length);
  const isNamed = ({ name, isKeyword }: Parameter): boolean => isKeyword && keywords.includes(name);
  const absent = signature.parameters.filter(
    (each) =>
      (checking === 'compiler' ? each.isRequired : each.isNeeded) &&
      !filled.includes(each) &&
      !isNamed(each),
  );
  const isTooMany = positionals.length > positional.length && !signature.takesMorePositionals;
  return [
    ...keywords.filter((keyword) => !takesKeyword(signature, keyword)),
    ...(isTooMany && checking !== 'none'
      ? [
          `now takes at most ${count(positional.length, checking === 'python' ? 'positional argument' : 'argument')}`,
        ]
      : []),
    ...filled
      .filter(isNamed)
      .map(({ name }) => `now gets ${inlineCode(name)} both by position and by name`),
    ...(absent.length > 0 && !hasSpread
      ? [`${NEEDS} ${absent.map(({ name }) => inlineCode(name)).join(' and ')}`]
      : []),
  ];
}

function takesKeyword({ parameters, takesMoreKeywords }: Signature, keyword: string): boolean {
  return (
    takesMoreKeywords || parameters.some(({ name, isKeyword }) => isKeyword && name === keyword)
  );
}

function namesOf({ parameters }: Signature): string[] {
  return parameters.map(({ name }) => name);
}

function describeLost(name: string, before: readonly string[], after: readonly string[]): string {
  if (after.includes(name)) return `now takes ${inlineCode(name)} only by position`;
  const successor = after[before.indexOf(name)];
  const isRenamed = successor !== undefined && !before.includes(successor);
  const hint = isRenamed ? `, which was probably renamed to ${inlineCode(successor)}` : '';
  return `no longer takes ${inlineCode(name)}${hint}`;
}

/** JavaScript ignores an extra argument, so the harm is in one that now goes to another parameter. */
function findShift({ positionals }: CallArguments, before: Signature, after: Signature) {
  const [old, now] = [namesOf(before), namesOf(after)];
  if (positionals.length <= now.length || after.takesMorePositionals) return undefined;
  const lost = old.find((name, at) => !now.includes(name) && old.indexOf(now[at] ?? '') > at);
  return (
    lost &&
    `no longer takes ${inlineCode(lost)}, so the arguments after it go to the wrong parameters`
  );
}

/** An option that is no longer read may simply not be needed, so only a renamed one counts. */
function findRenamedKey({ positionals }: CallArguments, before: Signature, after: Signature) {
  for (const [at, { keys: passed = [] }] of positionals.entries()) {
    const [old, now] = [before, after].map(({ parameters }) => parameters[at]?.keys);
    if (!old || !now) continue;
    const lost = passed.find((key) => {
      const successor = old.includes(key) && !now.includes(key) && now[old.indexOf(key)];
      return successor && !old.includes(successor) && !passed.includes(successor);
    });
    if (lost) return describeLost(lost, old, now);
  }
  return undefined;
}
