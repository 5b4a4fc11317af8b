import { isPython } from '../../../core/paths/file-roles.js';
import type { FileWrite } from '../../../core/records/change.js';
import type { InstallRequest } from '../../../workspace/install-request.js';

const SETTINGS_FILE = /\.(ini|cfg|toml)$/;

/** The writes that turn the head's Python code and settings into the base's. */
export async function readBaseOverlay({ head, base }: InstallRequest): Promise<FileWrite[]> {
  if (!base) return [];
  const [before, after] = await Promise.all(
    [base, head].map(async (snapshot) => {
      const paths = (await snapshot.paths()).filter((it) => isPython(it) || SETTINGS_FILE.test(it));
      const { files } = await snapshot.readTexts(paths);
      return new Map(files.map(({ path, text }) => [path, text]));
    }),
  );
  const paths = new Set([...(after?.keys() ?? []), ...(before?.keys() ?? [])]);
  const changed = [...paths].filter((path) => before?.get(path) !== after?.get(path));
  return Promise.all(changed.map(async (path) => ({ path, state: await base.read(path) })));
}
