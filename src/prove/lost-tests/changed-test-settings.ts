import { posix } from 'node:path';
import { type Change, readSource, type Snapshot } from '../../core/records/change.js';

/** Files in which any edit can change which tests run. */
const SETTINGS_FILE =
  /^(conftest\.py|\.?pytest\.(ini|toml)|pom\.xml|junit-platform\.properties|(vite(st)?|jest)[.-].*(config|workspace|projects|preset|setup|shared).*\.\w+|setup-?tests?\.\w+)$/i;

/** Files in which only the sections that match the pattern can change which tests run. */
const SETTINGS_SECTIONS: Readonly<Record<string, RegExp>> = {
  'pyproject.toml': /^\[tool\.pytest[\s\S]*?(?=^\[(?!tool\.pytest)|(?![\s\S]))|^pytest\..*/gm,
  'setup.cfg': /^\[tool:pytest\][\s\S]*?(?=^\[|(?![\s\S]))/gm,
  'tox.ini': /^\[pytest\][\s\S]*?(?=^\[|(?![\s\S]))/gm,
  'package.json': /"[^"]*test[^"]*"\s*:\s*"[^\d^~].*|"jest"\s*:\s*\{[\s\S]*?\n[ \t]{0,4}\}/g,
};

export function isTestSettings(path: string): boolean {
  const name = posix.basename(path);
  return SETTINGS_FILE.test(name) || Object.hasOwn(SETTINGS_SECTIONS, name);
}

/** The touched files whose edits can change which tests are collected. */
export async function changedTestSettings({ base, head, touchedPaths }: Change): Promise<string[]> {
  const changed: string[] = [];
  for (const path of touchedPaths.filter(isTestSettings)) {
    const pattern = SETTINGS_SECTIONS[posix.basename(path)];
    const readSections = async (side: Snapshot | undefined) => {
      const text = (side && (await readSource(side, path))?.text) ?? '';
      return text
        .match(pattern ?? '')
        ?.join('')
        .replaceAll(/[\s,]/g, '');
    };
    if (!pattern || (await readSections(base)) !== (await readSections(head))) changed.push(path);
  }
  return changed;
}
