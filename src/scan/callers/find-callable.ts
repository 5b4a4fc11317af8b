import { isPython } from '../../core/paths/file-roles.js';
import type { Signature } from '../../syntax/modules/module-facts.js';
import { definitionOf, type Found, memberOf } from '../../toolchains/imports/follow-reference.js';
import type { Modules } from '../../toolchains/imports/open-modules.js';

/** The function that a call runs, and its parameters as the caller sees them. */
interface Callable {
  readonly callee: Found;
  readonly signature: Signature;
}

const NO_PARAMETERS = { parameters: [], takesMorePositionals: false, takesMoreKeywords: false };

export async function callableOf(modules: Modules, found: Found): Promise<Callable | undefined> {
  const callee = await definitionOf(modules, found);
  if (callee?.binding?.kind !== 'class') return callee && functionOf(callee);
  if (callee.isInstance || callee.binding.isOpen) return undefined;

  const name = isPython(callee.path) ? '__init__' : 'constructor';
  const method = await memberOf(modules, { ...callee, isInstance: true }, name);
  if (method.kind === 'missing') return { callee, signature: NO_PARAMETERS };
  return method.kind === 'found' ? functionOf(method) : undefined;
}

function functionOf(callee: Found): Callable | undefined {
  const signature = callee.binding?.kind === 'function' && callee.binding.signature;
  if (!signature) return undefined;
  const { receiver, parameters } = signature;
  const isOnInstance = callee.receiver?.isInstance === true;
  // A plain function that a Python class holds under another name becomes a method too.
  if (isPython(callee.path) && isOnInstance && !callee.links.at(-1)?.owner) return undefined;

  const isBound = receiver === 'class' || (receiver === 'instance' && isOnInstance);
  const filled = isBound && parameters[0]?.isPositional ? 1 : 0;
  return { callee, signature: { ...signature, parameters: parameters.slice(filled) } };
}
