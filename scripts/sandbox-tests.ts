import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A test that reaches one of these opens a sandbox, runs a whole job or downloads a tool. */
const OPENS_SANDBOX =
  /^tests\/support\/(sandbox|cli|analysis|job|tools)\.ts$|^tests\/(sandbox|workspace)\//;
const RELATIVE_IMPORT = /from '(\.[^']+)\.js'/g;

/** The test files that cannot run inside CodeCraft's own sandbox, as when it reviews itself. */
export function findSandboxTests(): string[] {
  const paths = readdirSync('tests', { recursive: true, encoding: 'utf8' }).map((path) =>
    join('tests', path),
  );
  const known = new Set(paths);

  function opensSandbox(path: string): boolean {
    const imports = [...readFileSync(path, 'utf8').matchAll(RELATIVE_IMPORT)].map(([, name]) =>
      join(dirname(path), `${name}.ts`),
    );
    return (
      OPENS_SANDBOX.test(path) || imports.some((each) => known.has(each) && opensSandbox(each))
    );
  }
  return paths.filter((path) => path.endsWith('.test.ts') && opensSandbox(path));
}
