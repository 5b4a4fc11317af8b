import type { IniSections } from '../formats/ini.js';
import { quoteWord } from '../shell/arguments.js';
import { absolutePath, type ScriptText, type TracedCommand, UNKNOWN } from '../shell/trace.js';
import { normalizeToxKey } from './tox-settings.js';

/** One of tox's environments, as one call of tox runs it. */
export interface ToxEnvironment {
  readonly name: string;
  readonly sections: IniSections;
  readonly root: string;
  readonly posargs: readonly string[];
  readonly command: TracedCommand;
}

const FACTOR_CONDITION = /^([\w!{},.-]+(?:, [\w!{},.-]+)*):(?:\s+|$)(.*)$/s;
const MAX_ENVIRONMENTS = 500;
const MAX_LINES = 200;
const MAX_DEPTH = 3;

/** The lines of a setting that apply to the environment, with their substitutions made. */
export function setting(
  environment: ToxEnvironment,
  key: string,
  section?: string,
  depth = 0,
): ScriptText[] {
  const { name, sections } = environment;
  const own = [...sections.keys()].filter(
    (it) => it.startsWith('testenv:') && splitNames(it.slice('testenv:'.length)).includes(name),
  );
  const lines =
    (section ? [section] : [...own, 'testenv'])
      .map((it) => sections.get(it)?.get(key))
      .find(Boolean) ?? [];
  const active = lines.slice(0, MAX_LINES).flatMap((line) => {
    const [, condition, rest = ''] = FACTOR_CONDITION.exec(line.text) ?? [];
    if (condition && !splitNames(condition).some((it) => hasFactors(name, it))) return [];
    const text = (condition ? rest : line.text).replace(/\s#.*/, '');
    const [, other, otherKey = ''] = /^\{\[([^\]]+)\](\w+)\}$/.exec(text) ?? [];
    if (!other) return [{ ...line, text: substitute(text, environment) }];
    return depth < MAX_DEPTH && lines.length < 20
      ? setting(environment, normalizeToxKey(otherKey), other, depth + 1)
      : [];
  });
  return active.filter(({ text }) => text !== '').slice(0, MAX_LINES);
}

function substitute(written: string, environment: ToxEnvironment): string {
  let text = written.replaceAll('[]', '{posargs}');
  for (let round = 0; round < MAX_DEPTH; round += 1) {
    text = text
      .replace(/(?<!\\)\{([^{}]*)\}/g, (_, inner) => lookUp(inner, environment).slice(0, 1000))
      .slice(0, 8192);
  }
  return text;
}

function lookUp(
  reference: string,
  { name, sections, root, posargs, command }: ToxEnvironment,
): string {
  const [kind = '', ...rest] = reference.split(':');
  const [, section, key = ''] = /^\[([^\]]+)\](\w+)$/.exec(reference) ?? [];
  if (section)
    return (
      sections
        .get(section)
        ?.get(normalizeToxKey(key))
        ?.map(({ text }) => text)
        .join(' ') ?? ''
    );
  if (kind === 'posargs') return posargs.map(quoteWord).join(' ') || rest.join(':');
  if (kind === 'env') return command.variables.get(rest[0] ?? '')?.value ?? rest.slice(1).join(':');
  const values = {
    toxinidir: absolutePath(root),
    toxroot: absolutePath(root),
    envpython: 'python',
    envbindir: 'venv/bin',
    envname: name,
    tty: '',
    '/': '/',
    ':': ':',
  };
  return new Map(Object.entries(values)).get(normalizeToxKey(kind || reference)) ?? UNKNOWN;
}

export function hasFactors(name: string, condition: string): boolean {
  const factors = [...name.split('-'), 'linux'];
  return condition
    .split('-')
    .every((factor) => factors.includes(factor.replace('!', '')) !== factor.startsWith('!'));
}

/** Splits a list such as `py{311,312}-django5, lint` into its names. */
export function splitNames(list: string): string[] {
  const items = list.replace(/\s+/g, '').match(/(?:\{[^{}]*\}|[^,{}])+/g) ?? [];
  return items
    .slice(0, MAX_ENVIRONMENTS)
    .flatMap((item) =>
      item
        .split(/[{}]/)
        .reduce(
          (names, part, at) =>
            names
              .flatMap((start) => (at % 2 === 1 ? choicesOf(part) : [part]).map((it) => start + it))
              .slice(0, MAX_ENVIRONMENTS),
          [''],
        ),
    )
    .slice(0, MAX_ENVIRONMENTS);
}

function choicesOf(group: string): string[] {
  return group
    .split(',')
    .slice(0, 30)
    .flatMap((choice) => {
      const [, from, to] = /^(\d\d?\d?)-(\d\d?\d?)$/.exec(choice) ?? [];
      return from
        ? Array.from(
            { length: Math.min(Math.max(Number(to) - Number(from) + 1, 0), 30) },
            (_, at) => String(Number(from) + at),
          )
        : [choice];
    });
}
