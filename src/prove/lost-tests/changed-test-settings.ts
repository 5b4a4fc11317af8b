import { posix } from 'node:path';
import { type Change, readSource, type Snapshot } from '../../core/records/change.js';
import { LANGUAGE_TOOLCHAINS } from '../../toolchains/table.js';

const SETTINGS_SECTIONS = new Map(
  LANGUAGE_TOOLCHAINS.flatMap(({ testSettingSections = {} }) =>
    Object.entries(testSettingSections),
  ),
);

export function isTestSettings(path: string): boolean {
  const name = posix.basename(path);
  return (
    SETTINGS_SECTIONS.has(name) || LANGUAGE_TOOLCHAINS.some((it) => it.testSettings?.test(name))
  );
}

/** The touched files whose edits can change which tests are collected. */
export async function changedTestSettings({ base, head, touchedPaths }: Change): Promise<string[]> {
  const changed: string[] = [];
  for (const path of touchedPaths.filter(isTestSettings)) {
    const pattern = SETTINGS_SECTIONS.get(posix.basename(path));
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
