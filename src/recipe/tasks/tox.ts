import { posix } from 'node:path';
import type { RecipeVariable } from '../../core/records/recipe.js';
import { foldersUpTo, parentOf } from '../files.js';
import type { IniSections } from '../formats/ini.js';
import { parseArguments, quoteWord } from '../shell/arguments.js';
import { traceScript } from '../shell/shell.js';
import {
  absolutePath,
  isKnown,
  parseAssignment,
  resolvePath,
  type ScriptText,
  type Trace,
  type TraceContext,
  type TracedCommand,
  UNKNOWN,
  withVariables,
} from '../shell/trace.js';
import { rankVariants } from '../variants.js';
import { normalizeToxKey, readToxSettings } from './tox-settings.js';

/** One of tox's environments, as one call of tox runs it. */
interface ToxEnvironment {
  readonly name: string;
  readonly sections: IniSections;
  readonly root: string;
  readonly posargs: readonly string[];
  readonly command: TracedCommand;
}

const CONFIG_NAMES = ['tox.ini', 'setup.cfg', 'pyproject.toml', 'tox.toml'];
const PYTHON_FACTOR = /(?<=^|-)(?:py)?3\.?(\d+)(?=-|$)/;
const FACTOR_CONDITION = /^([\w!{},.-]+(?:, [\w!{},.-]+)*):(?:\s+|$)(.*)$/s;
const MAX_ENVIRONMENTS = 500;
const MAX_FOLLOWED = 4;
const MAX_LINES = 200;
const MAX_DEPTH = 3;

/** Traces the environments that tox is asked for or, if it runs many, the most ordinary one. */
export async function followTox(command: TracedCommand, context: TraceContext): Promise<boolean> {
  const end = command.words.includes('--') ? command.words.indexOf('--') : command.words.length;
  const args = parseArguments(command.words.slice(1, end), /^(-[ecfm]|--conf)$/);
  if (args.has('--notest', '--version', '-l') || /^(list|config|l|c)$/.test(args.operands[0] ?? ''))
    return true;
  const given = args.values('-c', '--conf').map((path) => resolvePath(command.folder, path));
  const folders = given.length > 0 ? given : foldersUpTo(command.folder);
  const paths = [
    ...given,
    ...folders.flatMap((folder) => CONFIG_NAMES.map((name) => posix.join(folder, name))),
  ];
  const sections = await readToxSettings(context.files, paths.filter(context.files.has));
  if (!sections) return false;

  const [anyLine] = [...sections.values()].flatMap((keys) => [...keys.values()].flat());
  const asked = splitNames(
    args.values('-e').join(',') || (command.variables.get('TOXENV')?.value ?? ''),
  );
  const isClear = asked.length > 0 && asked.every(isKnown);
  const names = isClear
    ? asked.slice(0, MAX_FOLLOWED)
    : [chooseEnvironment(sections, args.values('-f').filter(isKnown), context.trace)];
  const shared = {
    sections,
    command,
    root: parentOf(anyLine?.path ?? ''),
    posargs: command.words.slice(end + 1),
  };
  for (const name of names) await traceEnvironment({ ...shared, name }, context);
  return true;
}

/** The most ordinary environment in `envlist`. The Pythons that it can use are added to the trace. */
function chooseEnvironment(
  sections: IniSections,
  factors: readonly string[],
  trace: Trace,
): string {
  const lines = sections.get('tox')?.get('envlist') ?? [];
  const listed = splitNames(lines.map(({ text }) => text.replace(/\s#.*/, '')).join(','));
  const candidates = listed.filter(
    (name) => isForTests(name, sections) && factors.every((it) => hasFactors(name, it)),
  );
  const [best = 'py'] = rankVariants(candidates, (name) => name.replace(PYTHON_FACTOR, '3.$1'));

  // The dependencies of `py312-django60` may not install on a Python that is not listed with it.
  const rest = best.replace(PYTHON_FACTOR, '');
  const alike = candidates.filter((name) => name.replace(PYTHON_FACTOR, '') === rest);
  const minors = new Set(alike.flatMap((name) => PYTHON_FACTOR.exec(name)?.[1] ?? []));
  if (lines[0] && minors.size > 0 && (rest !== '' || trace.versions.length === 0)) {
    const range = [...minors].map((minor) => `3.${minor}`).join(' || ');
    trace.versions.push({
      tool: 'python',
      range,
      isRequired: false,
      source: `${lines[0].path}:${lines[0].line}`,
    });
  }
  return best;
}

function isForTests(name: string, sections: IniSections): boolean {
  if (
    /lint|flake|mypy|typ(e|ing)|doc|style|format|check|clean|report|pre-?commit|isort|black|ruff/.test(
      name,
    )
  )
    return false;
  return (
    /test|unit/.test(name) ||
    PYTHON_FACTOR.test(name) ||
    !sections.get(`testenv:${name}`)?.has('commands')
  );
}

async function traceEnvironment(environment: ToxEnvironment, context: TraceContext): Promise<void> {
  const { command, root } = environment;
  const own = setting(environment, 'setenv').flatMap(({ text, path, line }): RecipeVariable[] =>
    parseAssignment(text.replace(/\s*=\s*/, '='), `${path}:${line}`),
  );
  const variables = withVariables(command.variables, own);
  const inner = { ...environment, command: { ...command, variables } };

  const listed = (key: string) => setting(inner, key).flatMap(({ text }) => text.split(/[\s,]+/));
  const deps = setting(inner, 'deps');
  const extras = listed('extras');
  const packages = [
    ...deps.flatMap(({ text }) =>
      text.startsWith('-') ? text.replace(/^(-[rce])\s*/, '$1 ').split(/\s+/) : text,
    ),
    ...(extras.length > 0 ? [`.[${extras.join(',')}]`] : []),
    ...listed('dependencygroups').flatMap((group) => ['--group', group]),
  ];
  const [place] = [...deps, ...setting(inner, 'extras'), ...setting(inner, 'dependencygroups')];
  if (place) {
    const install = {
      words: ['pip', 'install', ...packages],
      folder: root,
      source: `${place.path}:${place.line}`,
    };
    context.trace.commands.push({ ...install, variables });
  }

  const folder = resolvePath(root, setting(inner, 'changedir')[0]?.text ?? '.');
  for (const line of [...setting(inner, 'commandspre'), ...setting(inner, 'commands')]) {
    await traceScript(
      { ...line, text: line.text.replace(/^[-!]\s*/, '') },
      { ...command, folder, variables },
      context,
    );
  }
}

/** The lines of a setting that apply to the environment, with their substitutions made. */
function setting(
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

function hasFactors(name: string, condition: string): boolean {
  const factors = [...name.split('-'), 'linux'];
  return condition
    .split('-')
    .every((factor) => factors.includes(factor.replace('!', '')) !== factor.startsWith('!'));
}

/** Splits a list such as `py{311,312}-django5, lint` into its names. */
function splitNames(list: string): string[] {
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
