import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';

export function readProjectFile(path: string) {
  return readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
}

/** The part of GitHub's expression language that our workflows use, which is close to JavaScript. */
export function evaluate(expression: string, contexts: object): unknown {
  const source = expression.replace(/'[^']*'|(?<=\w)\.([\w-]+)/g, (text, key?: string) =>
    key ? `?.['${key}']` : text,
  );
  const contains = (text = '', part = '') => text.toLowerCase().includes(part.toLowerCase());
  return runInNewContext(source, { contains, always: () => true, ...contexts });
}

export function interpolate(template: string, contexts: object) {
  return template.replace(/\$\{\{(.*?)\}\}/g, (_, it) => String(evaluate(it, contexts) ?? ''));
}
