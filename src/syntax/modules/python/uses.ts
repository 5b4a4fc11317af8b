import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, fieldText, linesOfNode } from '../../nodes.js';
import { type CallArguments, type Reference, type Use, withSteps } from '../module-facts.js';
import { type Scope, scopeAt } from '../scopes.js';
import type { Guards } from './guards.js';
import { importedNames, referenceOf, stringValue } from './references.js';

/** These raise an error if what they replace is not there. */
const REPLACES = /^(((unittest\.)?mock\.|mocker\.)?patch(\.object)?|monkeypatch\.setattr)$/;

export function readUses(top: Scope, imports: readonly Node[], guards: Guards): Use[] {
  const uses: Use[] = [];
  function add(node: Node, reference: Reference | undefined, call?: CallArguments): void {
    if (!reference || guards.expectsError(node)) return;
    const isTypeOnly = guards.isTypeOnly(node);
    uses.push({ reference, line: linesOfNode(node).line, call, isTypeOnly });
  }

  for (const node of imports) {
    if (guards.isOptionalImport(node)) continue;
    const names = importedNames(node);
    for (const name of names) add(name.node, name.needed);
    if (names.length === 0) add(node, { module: fieldText(node, 'module_name'), steps: [] });
  }
  for (const node of top.node.descendantsOfType(['attribute', 'call'])) {
    const scope = scopeAt(top, node);
    if (node.type === 'attribute') {
      add(node, referenceOf(node, scope));
    } else {
      add(node, referenceOf(node.childForFieldName('function'), scope), callArguments(node));
      add(node, replacedBy(node, scope));
    }
  }
  // Only with a star import can a bare name come from another file without being named there.
  if (imports.some((node) => node.descendantsOfType('wildcard_import').length > 0)) {
    for (const node of top.node.descendantsOfType('identifier').filter(isBareName)) {
      add(node, referenceOf(node, scopeAt(top, node)));
    }
  }
  return uses;
}

function isBareName({ id, parent }: Node): boolean {
  const isLabel = ['attribute', 'name'].some((it) => parent?.childForFieldName(it)?.id === id);
  return !isLabel && parent?.type !== 'dotted_name';
}

function callArguments(call: Node): CallArguments {
  const list = call.childForFieldName('arguments');
  const all = list?.type === 'generator_expression' ? [list] : argumentsOf(call);
  const written = all.filter(({ type }) => !type.endsWith('_splat'));
  const keywords = written.filter(({ type }) => type === 'keyword_argument');
  return {
    positionals: Array.from({ length: written.length - keywords.length }, () => ({})),
    keywords: keywords.map((node) => fieldText(node, 'name')),
    hasSpread: written.length < all.length,
  };
}

/** What `patch("shop.cart.total")` or `patch.object(cart, "total")` replaces. */
function replacedBy(call: Node, scope: Scope): Reference | undefined {
  const callee = calleeOf(call);
  if (!REPLACES.test(callee) || /\b(create|raising)\s*=/.test(call.text)) return undefined;
  const [first, second] = argumentsOf(call);
  const [module, ...steps] = stringValue(first)?.split('.') ?? [];
  if (module) return steps.length > 0 ? { module, steps } : undefined;
  const name = callee.endsWith('patch') ? undefined : stringValue(second);
  return name ? withSteps(referenceOf(first, scope), name) : undefined;
}
