import { posix } from 'node:path';
import { foldersContaining, isBelow, pathsIn, resolveIn } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import type { ProjectCandidate } from '../discovery/candidate.js';
import { isJvmSource } from '../jvm/language.js';

const INCLUDED_BUILD = /\bincludeBuild\s*\(?\s*["']([^"'$]+)["']/g;
const TEST_SOURCE = /(^|\/)(src\/\w*[tT]est\w*|tests?)\//;
const ANDROID_MANIFEST = /^(app\/)?src\/main\/AndroidManifest\.xml$/;

/**
 * A build is one project with all its subprojects, because only running its scripts would tell
 * which of them use each other.
 */
export async function findGradleBuilds(head: Snapshot): Promise<ProjectCandidate[]> {
  const paths = await head.paths();
  const foldersWith = (name: string) =>
    [name, `${name}.kts`].flatMap((each) => foldersContaining(each, paths));
  const [withSettings, withScript] = [foldersWith('settings.gradle'), foldersWith('build.gradle')];
  const outer = [...withSettings, ...withScript];
  const single = withScript.filter((folder) => !outer.some((above) => isBelow(above, folder)));
  const roots = [...new Set([...withSettings, ...single])].filter(
    (folder) => posix.basename(folder) !== 'buildSrc',
  );

  return Promise.all(
    roots.map(async (folder) => {
      const files = pathsIn(folder, paths);
      const hasTests = files.some((path) => isJvmSource(path) && TEST_SOURCE.test(path));
      const isAndroid = files.some((path) => ANDROID_MANIFEST.test(path));
      const host = roots
        .filter((above) => isBelow(above, folder))
        .toSorted()
        .at(-1);
      const settings = await readScript(head, folder, 'settings.gradle');
      const included = [...settings.matchAll(INCLUDED_BUILD)].map(([, path = '']) => path);
      return {
        kind: 'gradle',
        folder,
        uses: included.flatMap((path) => resolveIn(folder, path) ?? []),
        hasNothingToTest: !hasTests || isAndroid || files.includes('pom.xml'),
        ...(files.includes('pom.xml') && { alternativeTo: 'maven' }),
        // An included build without tests, such as `build-logic`, is tested by being used.
        ...(!hasTests && host !== undefined && { testedFrom: host }),
      };
    }),
  );
}

/** The text of a script in Groovy or in Kotlin. */
async function readScript(head: Snapshot, folder: string, name: string): Promise<string> {
  const groovy = await readSnapshotText(head, folder, name);
  return groovy || readSnapshotText(head, folder, `${name}.kts`);
}
