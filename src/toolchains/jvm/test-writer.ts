import { posix } from 'node:path';
import { foldersUpFrom, isWithin } from '../../core/paths/relative-paths.js';
import type { Snapshot } from '../../core/records/change.js';
import { readSnapshotText } from '../../workspace/read-text.js';
import { createPathAllocator, type TestWriter, topicWords } from '../new-test-paths.js';

const FRAMEWORKS = [
  {
    name: 'JUnit 5',
    mark: /junit[.-]jupiter|spring-boot-starter-test/,
    test: 'org.junit.jupiter.api.Test',
  },
  { name: 'TestNG', mark: /testng/, test: 'org.testng.annotations.Test' },
  { name: 'JUnit 4', mark: /junit/, test: 'org.junit.Test' },
] as const;

const BUILD_FILES = ['pom.xml', 'build.gradle', 'build.gradle.kts'];
const PACKAGE_FOLDERS = /(?:^|\/)src\/\w+\/(?:java|kotlin|scala|groovy)\/(.*)\/[^/]+$/;

export async function createJavaTestWriter(head: Snapshot, folder: string): Promise<TestWriter> {
  const paths = await head.paths();
  const allocatePath = createPathAllocator(paths);
  const { name, test } = await findFramework(head, folder, paths);
  return {
    newTestPath(topic, source = '') {
      const module = /^(.*?)\/?\bsrc\/main\//.exec(source)?.[1];
      const root = module !== undefined && isWithin(folder, module) ? module : folder;
      const place = posix.join(root, 'src/test/java', PACKAGE_FOLDERS.exec(source)?.[1] ?? '');
      const stem = topicWords(topic).map((word) => word.charAt(0).toUpperCase() + word.slice(1));
      return allocatePath((number) => posix.join(place, `${stem.join('')}${number}Test.java`));
    },
    styleOf(testPath) {
      const javaPackage = PACKAGE_FOLDERS.exec(testPath)?.[1]?.replaceAll('/', '.');
      const where = javaPackage ? `the package ${javaPackage}` : 'no package';
      return {
        language: 'Java',
        framework: name,
        conventions:
          `Write the public class ${posix.basename(testPath, '.java')} in ${where}, ` +
          `with public void methods marked with ${test}.`,
      };
    },
  };
}

/** Detects the test framework from an existing test's imports, or else from the build files. */
async function findFramework(head: Snapshot, folder: string, paths: readonly string[]) {
  const example = paths.find((path) => isWithin(folder, path) && /Tests?\.java$/.test(path));
  const builds = foldersUpFrom(folder).flatMap((above) =>
    BUILD_FILES.map((name) => posix.join(above, name)),
  );
  for (const path of example ? [example, ...builds] : builds) {
    const text = await readSnapshotText(head, path);
    const found = FRAMEWORKS.find(({ mark }) => mark.test(text));
    if (found) return found;
  }
  return FRAMEWORKS[0];
}
