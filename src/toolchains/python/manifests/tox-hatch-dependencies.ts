import { splitLines } from '../../../core/text/lines.js';
import { parseIni, stringsOf, tableAt } from './config-formats.js';
import { type DependencySet, dependencySetOf, purposeOf } from './dependency-set.js';
import { type PythonManifests, readToml } from './manifests.js';
import { listInSetupPy } from './parse-setup-py.js';
import {
  requirementLines,
  requirementsFileArguments,
  requirementsIn,
} from './requirements-file.js';

/** What tox, Hatch and old setuptools would install to run the tests. */
export function readTestEnvironments(manifests: PythonManifests): DependencySet[] {
  const { texts, pyproject, setupCfg, setupPy } = manifests;
  const config = setupCfg.get('options');
  const testsRequire = [
    ...listInSetupPy(setupPy, 'tests_require'),
    ...requirementLines(config?.get('tests_require') ?? ''),
  ];
  const hatch = {
    ...tableAt(pyproject, 'tool', 'hatch', 'envs'),
    ...tableAt(readToml(texts, 'hatch.toml'), 'envs'),
  };
  return [
    dependencySetOf('tests_require', 'test', testsRequire),
    toxEnvironment(manifests),
    ...Object.entries(hatch).map(([name, value]) => {
      const { dependencies, features, 'extra-dependencies': more } = tableAt(value);
      const purpose = name === 'default' ? 'dev' : purposeOf(name.replace('hatch-', ''));
      const members = [...stringsOf(dependencies), ...stringsOf(more)];
      const set = dependencySetOf(`Hatch's ${name} environment`, purpose, members);
      return { ...set, extras: stringsOf(features) };
    }),
  ];
}

function toxEnvironment({ texts, pyproject, setupCfg }: PythonManifests): DependencySet {
  const tox = { ...tableAt(pyproject, 'tool', 'tox'), ...readToml(texts, 'tox.toml') };
  const ini =
    parseIni(texts.get('tox.ini') ?? String(tox.legacy_tox_ini ?? '')).get('testenv') ??
    setupCfg.get('testenv');

  /** A tox setting's lines, except those with a substitution or an environment condition. */
  function setting(name: string): string[] {
    const lines = [
      ...splitLines(ini?.get(name) ?? ''),
      ...stringsOf(tableAt(tox, 'env_run_base')[name]),
    ];
    return lines
      .map((line) => line.replace(/\{(toxinidir|tox_root)\}\/?/, '').replace(/\s#.*/, ''))
      .filter((line) => !/[{}]|^[\w!,. -]+:(\s|\w|-|$)/.test(line));
  }

  const deps = setting('deps');
  const requirements = requirementLines(deps.join('\n'));
  const files = deps.flatMap((line) => /^-r\s*(\S+)/.exec(line)?.[1] ?? []);
  return {
    label: "tox's test environment",
    purpose: 'test',
    arguments: [
      ...requirements,
      ...files.flatMap((path) => requirementsFileArguments(texts, path)),
      ...setting('dependency_groups').map((name) => `--group=${name}`),
    ],
    extras: setting('extras').flatMap((line) => line.split(/[\s,]+/).filter(Boolean)),
    requirements: [...requirements, ...files.flatMap((path) => requirementsIn(texts, path))],
  };
}
