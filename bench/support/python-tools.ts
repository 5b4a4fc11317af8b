import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { execa } from 'execa';
import { CACHE } from './checkout.js';

export const LINTERS = { bandit: '1.9.4', pylint: '4.0.10', radon: '6.0.1' };

/** The `bin` folder of a cached venv that holds these versions of these packages. */
export async function pythonTools(
  versions: Readonly<Record<string, string>>,
  python = 'python3',
): Promise<string> {
  const pins = Object.entries(versions).map(([name, version]) => `${name}==${version}`);
  const venv = join(CACHE, 'python-tools', pins.join('-').replaceAll(/[^\w.]+/g, '-'));
  const finished = join(venv, 'finished');
  if (!existsSync(finished)) {
    await execa(python, ['-m', 'venv', '--clear', venv]);
    await execa(join(venv, 'bin', 'pip'), ['install', '--quiet', ...pins]);
    await writeFile(finished, '');
  }
  return join(venv, 'bin');
}
