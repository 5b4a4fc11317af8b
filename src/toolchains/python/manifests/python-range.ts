import semver from 'semver';
import { tableAt, textOf } from './config-formats.js';
import type { PythonManifests } from './manifests.js';
import { specifiersOf } from './poetry-requirements.js';

const CLAUSE = /^(~=|[<>!=]=|[<>])(\d{1,3}(?:\.\d{1,3}){0,2})(\.\*|\.?[a-z]+\d*)?$/;

/** The Python versions that the manifests allow, in npm's syntax, and the file that says so. */
export function readPythonRange({ pyproject, setupCfg, setupPy }: PythonManifests) {
  const standard = textOf(tableAt(pyproject, 'project')['requires-python']);
  const poetry = textOf(tableAt(pyproject, 'tool', 'poetry', 'dependencies').python);
  const candidates = [
    ['pyproject.toml', poetry ? specifiersOf(poetry).map((it) => `${it},${standard}`) : [standard]],
    ['setup.cfg', [setupCfg.get('options')?.get('python_requires')]],
    ['setup.py', [/python_requires["']?\s*[=:]\s*["']([^"']+)/.exec(setupPy)?.[1]]],
  ] as const;
  for (const [file, specifiers] of candidates) {
    const range = specifiers.flatMap((specifier) => toRange(specifier ?? '') || []).join(' || ');
    if (range) return { range, file };
  }
  return undefined;
}

/** Converts a version specifier such as `>=3.9,!=3.10.*` to npm's syntax. Invalid parts are left out. */
export function toRange(specifier: string): string {
  let alternatives = [''];
  for (const clause of specifier.replace(/\s/g, '').split(',')) {
    const joined = alternatives.flatMap((start) =>
      rangesOf(clause).map((range) => `${start} ${range}`.trim()),
    );
    // Each `!=` doubles the alternatives, of which at most one more can be met.
    const possible = joined.filter((range) => semver.minVersion(range));
    alternatives = possible.length > 0 ? possible : joined.slice(0, 1);
  }
  return alternatives.join(' || ');
}

function rangesOf(clause: string): string[] {
  const [, operator, digits, suffix] = CLAUSE.exec(clause) ?? [];
  if (!digits) return [''];
  const numbers = digits.split('.').map(Number);
  const version = numbers.join('.');
  // Python fills a short version with zeros, and npm with wildcards.
  const padded = [...numbers, 0, 0].slice(0, 3).join('.');
  const exact = suffix === '.*' ? version : padded;
  if (operator === '!=') return [`<${exact}`, `>${exact}`];
  if (operator === '~=') return [`${numbers.length > 2 ? '~' : '^'}${version}`];
  if (operator === '==') return [version];
  return [`${operator}${operator === '>' ? exact : version}`];
}
