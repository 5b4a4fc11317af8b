import type { Snapshot } from '../../core/change.js';
import { isPython } from '../../core/file-roles.js';
import type { DeclaredProject, Project } from '../../core/project.js';

/**
 * The repository's projects, by folder. A top-level `setup-command`, `test-command` or
 * `test-report` is declared for the path `''`.
 */
export async function findProjects(
  head: Snapshot,
  declared: readonly DeclaredProject[],
): Promise<Project[]> {
  if (!(await head.paths()).some(isPython)) return [];
  const settings = declared.find(({ path }) => path === '') ?? {};
  return [{ id: 'python:', folder: '', kind: 'python', dependsOn: [], settings }];
}
