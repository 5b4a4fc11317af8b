import { posix } from 'node:path';
import { folderOf, foldersUpFrom } from '../../core/paths/relative-paths.js';
import type { RecipeVariable, Service } from '../../core/records/recipe.js';
import type { IniSections } from '../formats/ini.js';
import { uniqueBy } from '../recipe-lines.js';
import { serviceOfContainer } from '../services/containers.js';
import { type ParsedArguments, parseArguments } from '../shell/arguments.js';
import { traceScript } from '../shell/shell.js';
import {
  isKnown,
  parseAssignment,
  resolvePath,
  type Trace,
  type TraceContext,
  type TracedCommand,
  withVariables,
} from '../shell/trace.js';
import { rankVariants } from '../variants.js';
import { traceSuiteParts } from './suite-parts.js';
import { hasFactors, setting, splitNames, type ToxEnvironment } from './tox-environment.js';
import { readToxSettings } from './tox-settings.js';

const CONFIG_NAMES = ['tox.ini', 'setup.cfg', 'pyproject.toml', 'tox.toml'];
const PYTHON_FACTOR = /(?<=^|-)(?:py)?3\.?(\d+)(?=-|$)/;
const MAX_FOLLOWED = 4;
/** Searching this many sections for a setting costs as much of the budget as one command. */
const SECTIONS_PER_COMMAND = 50;

/** Traces the environments that tox is asked for or, if it runs many, the most ordinary of each part. */
export async function followTox(command: TracedCommand, context: TraceContext): Promise<boolean> {
  const end = command.words.includes('--') ? command.words.indexOf('--') : command.words.length;
  const args = parseArguments(command.words.slice(1, end), /^(-[ecfm]|--conf)$/);
  if (args.has('--notest', '--version', '-l') || /^(list|config|l|c)$/.test(args.operands[0] ?? ''))
    return true;
  const given = args.values('-c', '--conf').map((path) => resolvePath(command.folder, path));
  const folders = given.length > 0 ? given : foldersUpFrom(command.folder);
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
    : [
        chooseEnvironment(
          sections,
          [...args.values('-f').filter(isKnown), ...mappedFactors(sections, command)],
          context.trace,
        ),
      ];
  const shared = {
    sections,
    command,
    root: folderOf(anyLine?.path ?? ''),
    posargs: command.words.slice(end + 1),
  };
  const all = isClear ? asked : environmentsRun(sections, args);
  context.budget.commands -= (all.length * sections.size) / SECTIONS_PER_COMMAND;
  if (context.budget.commands < 0) return true;
  const distinct = uniqueBy([...names, ...rankEnvironments(all)], (name) => {
    const environment = withOwnVariables({ ...shared, name });
    const lines = ['changedir', 'commands'].flatMap((key) => setting(environment, key));
    return lines.map(({ text }) => text).join('\n');
  });
  const partOf = (name: string) => ({
    name,
    trace: (inner: TraceContext) => traceEnvironment({ ...shared, name }, inner),
  });
  const others = distinct.filter((name) => !names.includes(name));
  await traceSuiteParts(names.map(partOf), others.map(partOf), context);
  return true;
}

/** The environments that tox runs if it is given none by name. */
function environmentsRun(sections: IniSections, args: ParsedArguments): string[] {
  const labels = args.values('-m');
  const factors = args.values('-f').filter(isKnown);
  const listed = listedEnvironments(sections);
  if (labels.length === 0 && factors.length === 0) return listed;

  const hasLabel = (text: string) => splitNames(text).some((it) => labels.includes(it));
  const labelled = (sections.get('tox')?.get('labels') ?? []).flatMap(({ text }) => {
    const [label = '', names = ''] = text.split('=');
    return hasLabel(label) ? splitNames(names) : [];
  });
  const hasFactor = (name: string) => factors.some((it) => hasFactors(name, it));
  const defined = [...sections].flatMap(([section, keys]) => {
    const names = section.startsWith('testenv:')
      ? splitNames(section.slice('testenv:'.length))
      : [];
    const isLabelled = keys.get('labels')?.some(({ text }) => hasLabel(text));
    if (isLabelled) return section === 'testenv' ? listed : names;
    return names.filter(hasFactor);
  });
  return [...labelled, ...listed.filter(hasFactor), ...defined];
}

function listedEnvironments(sections: IniSections): string[] {
  const lines = sections.get('tox')?.get('envlist') ?? [];
  return splitNames(lines.map(({ text }) => text.replace(/\s#.*/, '')).join(','));
}

function rankEnvironments(names: readonly string[]): string[] {
  return rankVariants(names, (name) => name.replace(PYTHON_FACTOR, '3.$1'));
}

/** The factors that the tox-gh-actions plugin chooses by the job's variables. */
function mappedFactors(sections: IniSections, { variables }: TracedCommand): string[] {
  return [...(sections.get('gh-actions:env') ?? [])].flatMap(([name, lines]) => {
    const value = variables.get(name.toUpperCase())?.value;
    const line = lines.find(({ text }) => text.startsWith(`${value}:`));
    return line?.text.split(/[:,]/)[1]?.trim() ?? [];
  });
}

/** The most ordinary environment in `envlist`. Adds its Python versions to the trace. */
function chooseEnvironment(
  sections: IniSections,
  factors: readonly string[],
  trace: Trace,
): string {
  const lines = sections.get('tox')?.get('envlist') ?? [];
  const candidates = listedEnvironments(sections).filter(
    (name) => isForTests(name, sections) && factors.every((it) => hasFactors(name, it)),
  );
  const [best = 'py'] = rankEnvironments(candidates);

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

function withOwnVariables(environment: ToxEnvironment): ToxEnvironment {
  const { command } = environment;
  const own = setting(environment, 'setenv').flatMap(({ text, path, line }): RecipeVariable[] =>
    parseAssignment(text.replace(/\s*=\s*/, '='), `${path}:${line}`),
  );
  const variables = withVariables(command.variables, own);
  return { ...environment, command: { ...command, variables } };
}

async function traceEnvironment(environment: ToxEnvironment, context: TraceContext): Promise<void> {
  const inner = withOwnVariables(environment);
  const { command, root } = inner;
  const { variables } = command;
  context.trace.services.push(...dockerServices(inner));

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
      { ...command, folder },
      context,
    );
  }
}

/** The servers that the tox-docker plugin starts. */
function dockerServices(environment: ToxEnvironment): Service[] {
  return setting(environment, 'docker')
    .slice(0, MAX_FOLLOWED)
    .flatMap(({ text: name, path, line }) => {
      const texts = (key: string) =>
        setting(environment, key, `docker:${name}`).map(({ text }) => text);
      const values = Object.fromEntries(texts('environment').map((text) => text.split('=')));
      return serviceOfContainer({
        image: texts('image').join(''),
        values,
        ports: texts('ports'),
        command: '',
        source: `${path}:${line}`,
      });
    });
}
