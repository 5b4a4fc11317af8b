import type { VariantStep } from '../../../core/records/variants.js';

const DECLARATION = /^(?:const|let) ([\w$]+|\{[^}]*\}|\[[^\]]*\])(?::[^=]+)? = /;

/** An edit may repeat a declaration, as a second login does. That one then only assigns. */
export function stepTexts(steps: readonly VariantStep[]): string[] {
  const targets = steps.map(({ text }) => DECLARATION.exec(text)?.[1]);
  return steps.map(({ text }, at) => {
    const target = targets[at];
    if (target === undefined || targets.indexOf(target) === targets.lastIndexOf(target))
      return text;
    if (targets.indexOf(target) === at) return text.replace(/^const/, 'let');
    const assignment = text.replace(DECLARATION, '$1 = ');
    return target.startsWith('{') ? `(${assignment.replace(/;$/, '')});` : assignment;
  });
}
