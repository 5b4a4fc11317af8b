import type { TomlTable } from './config-formats.js';
import { DEV_WORDS, TEST_WORDS } from './dependency-set.js';

/** An application may have a `setup.py` that builds nothing. */
export function isBuildScript(script: string): boolean {
  return /\b(setuptools|distutils|skbuild)\b/.test(script);
}

/** Guesses the test extras, since setup.py is a program. A wrong guess only causes a warning. */
export function extrasInSetupPy(script: string): TomlTable {
  if (!script.includes('extras_require')) return {};
  const names = [...script.matchAll(/(?:["']([\w-]+)["']\]?\s*[:=]|[(,]\s*(\w+)=)/g)]
    .map(([, quoted, keyword]) => quoted ?? keyword ?? '')
    .filter((name) => [...TEST_WORDS, ...DEV_WORDS].includes(name));
  return Object.fromEntries(names.map((name) => [name, listInSetupPy(script, name)]));
}

export function listInSetupPy(script: string, name: string): string[] {
  const start = new RegExp(`\\b${name}["']?\\]?\\s*[:=]\\s*\\[`, 'i').exec(script);
  if (!start) return [];
  const rest = script.slice(start.index + start[0].length);
  const tokens = [...rest.matchAll(/#.*|"([^"\n]*)"|'([^'\n]*)'|\]/g)];
  const end = tokens.findIndex(([token]) => token === ']');
  return tokens.slice(0, Math.max(0, end)).flatMap(([, a, b]) => a ?? b ?? []);
}
