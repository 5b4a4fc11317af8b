import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { assetPath } from '../../core/assets.js';
import { STANDARD_MODULES } from '../../core/python-modules.js';
import type { Plan } from '../../core/records/build.js';
import type { Patch } from '../../core/records/patch.js';
import { newSource } from '../../core/text/source.js';
import type { Starter } from './starters.js';

/** Python's keywords, and the names that the tests themselves import. */
const RESERVED =
  /^(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield|tests|src|py|pip|python3?|pytest|pluggy|coverage|packaging|iniconfig|pygments|hatchling|setuptools|uv)$/;

const GITIGNORE = '.venv/\n__pycache__/\n.pytest_cache/\ndist/\n';

/** Turns a folder's name into a package name that can be imported and shadows no other. */
export function projectName(folder: string): string {
  const name =
    folder
      .toLowerCase()
      .match(/[a-z][a-z\d]*|(?<=[a-z].*)\d+/g)
      ?.join('-') ?? 'app';
  return STANDARD_MODULES.has(name) || RESERVED.test(name) ? `${name}-app` : name;
}

/** Returns a starter's plan and files, for a package of this name. */
export async function scaffold(
  starter: Starter,
  name: string,
): Promise<{ plan: Plan; patch: Patch }> {
  const folder = assetPath(import.meta.url, 'codecraft_starters');
  const module = name.replaceAll('-', '_');
  const read = async (path: string): Promise<string> =>
    (await readFile(join(folder, path), 'utf8')).replaceAll(starter.module, module);

  const sources = (await readdir(join(folder, starter.module)))
    .filter((it) => it.endsWith('.py'))
    .sort();
  const files: [path: string, purpose: string, text: string][] = [
    [
      'pyproject.toml',
      'The package, and how it is built.',
      formatManifest(starter, name, sources.includes('cli.py')),
    ],
    ['README.md', 'How to install, run and test it.', formatReadme(starter, name)],
    ['.gitignore', 'What git leaves out.', GITIGNORE],
  ];
  if (starter.healthPath) {
    files.push([
      '.codecraft.yml',
      'What a rehearsal asks the service.',
      `health-path: ${starter.healthPath}\n`,
    ]);
  }
  for (const source of sources) {
    const text = await read(join(starter.module, source));
    files.push([`src/${module}/${source}`, /^"""(.*?\.)/.exec(text)?.[1] ?? '', text]);
  }
  files.push([`tests/test_${module}.py`, 'Its tests.', await read(`test_${starter.module}.py`)]);

  const listed = files.map(([path, purpose]) => ({ path, purpose }));
  return {
    plan: {
      kind: 'project',
      title: name,
      summary: starter.description,
      files: listed,
      starter: starter.name,
    },
    patch: files.map(([path, , text]) => ({ after: newSource(path, text) })),
  };
}

function formatManifest({ description }: Starter, name: string, hasCommand: boolean): string {
  const command = `\n[project.scripts]\n${name} = "${name.replaceAll('-', '_')}.cli:main"\n`;
  return `[build-system]
requires = ["hatchling"]
build-backend = "hatchling.build"

[project]
name = "${name}"
version = "0.1.0"
description = "${description}"
readme = "README.md"
requires-python = ">=3.9"
dependencies = []

[project.optional-dependencies]
test = ["pytest"]
${hasCommand ? command : ''}
[tool.pytest.ini_options]
testpaths = ["tests"]
`;
}

function formatReadme({ description, example }: Starter, name: string): string {
  const usage = example.replaceAll('NAME', name).replaceAll('MODULE', name.replaceAll('-', '_'));
  return `# ${name}

${description}

\`\`\`sh
python3 -m venv .venv && . .venv/bin/activate
pip install -e '.[test]'
pytest
${usage}
\`\`\`
`;
}
