import { posix } from 'node:path';
import { z } from 'zod';
import { readSource, type Snapshot } from '../../core/records/change.js';
import { splitLines } from '../../core/text/lines.js';
import { readToml } from './read-toml.js';

/** Where Flake8 and Pylint settings declare extra built-in names. */
const INI_SETTINGS = [
  { files: ['.flake8', 'setup.cfg', 'tox.ini'], section: /^flake8$/, key: 'builtins' },
  { files: ['.pylintrc', 'pylintrc'], section: /./, key: 'additional-builtins' },
  { files: ['setup.cfg', 'tox.ini'], section: /^pylint\b/, key: 'additional-builtins' },
];
const TOML_FILES = ['pyproject.toml', 'pylintrc.toml', '.pylintrc.toml'];

const SECTION = /^\s*\[(?<name>[^\]]+)\]/;
const OPTION = /^(?<name>[^=:]+)[=:](?<value>.*)/;
const NAME = /[\p{ID_Start}_]\p{ID_Continue}*/gu;

const table = z.record(z.string(), z.unknown()).catch({});

export async function readDeclaredBuiltins(snapshot: Snapshot, folder: string): Promise<string[]> {
  const values: unknown[] = [];
  for (const { files, section, key } of INI_SETTINGS) {
    for (const name of files) {
      const source = await readSource(snapshot, posix.join(folder, name));
      values.push(...iniValues(source?.text ?? '', section, key));
    }
  }
  for (const name of TOML_FILES) {
    const toml = table.parse(await readToml(snapshot, posix.join(folder, name)));
    const tools = table.parse(toml.tool);
    const pylint = table.parse(tools.pylint);
    // Pylint accepts an option in any of its tables.
    const tables = [pylint, ...Object.values(pylint).map((each) => table.parse(each))];
    values.push(table.parse(tools.flake8).builtins);
    values.push(
      ...tables.flatMap((each) => [each['additional-builtins'], each.additional_builtins]),
    );
  }
  return values.flat().flatMap((value) => (typeof value === 'string' && value.match(NAME)) || []);
}

function iniValues(text: string, section: RegExp, key: string): string[] {
  const values: string[] = [];
  let isInSection = false;
  for (const entry of iniEntries(text)) {
    const header = SECTION.exec(entry)?.groups?.name;
    if (header) isInSection = section.test(header.trim().toLowerCase());
    const { name = '', value = '' } = OPTION.exec(entry)?.groups ?? {};
    if (isInSection && name.trim().toLowerCase().replaceAll('_', '-') === key) values.push(value);
  }
  return values;
}

/** Splits into headers and options. As in configparser, an indented line continues an option. */
function iniEntries(text: string): string[] {
  const entries: string[] = [];
  let optionIndent = Infinity;
  for (const line of splitLines(text)) {
    const code = line.replace(/[#;].*/, '');
    const indent = code.search(/\S/);
    if (indent > optionIndent) {
      entries.push(`${entries.pop()} ${code}`);
    } else if (indent !== -1) {
      entries.push(code);
      optionIndent = SECTION.test(code) ? Infinity : indent;
    }
  }
  return entries;
}
