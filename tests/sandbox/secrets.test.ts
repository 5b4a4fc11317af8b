import { randomUUID } from 'node:crypto';
import { chmod, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { filesWithoutCredentials } from '../../src/sandbox/system-paths.js';
import { temporaryDirectory } from '../support/directory.js';
import { openTestSandbox } from '../support/sandbox.js';
import {
  canConfine,
  env,
  isRoot,
  landlockAbi,
  openConfined,
  PROBES,
  probe,
  run,
  sharedSandboxes,
  shell,
  startOutside,
  withLandlock,
} from './sandbox-fixture.js';

const secret = `made-up-${randomUUID()}`;

/** Open to everyone, so that only Landlock stands in the way. */
async function outsideFile() {
  const folder = await temporaryDirectory({ config: secret });
  await chmod(folder, 0o777);
  await chmod(join(folder, 'config'), 0o666);
  return { folder, file: join(folder, 'config') };
}

async function outsideProcess() {
  const holder = startOutside('python3', [PROBES, 'wait_to_be_inspected'], { TOKEN: secret });
  await holder.nextLine();
  return holder.pid;
}

it.each([true, false])(
  'passes on only the variables it is given (confine: %s)',
  async (confine) => {
    const sandbox = await openTestSandbox({ confine, env: { ...env, TOKEN: secret } });

    const { output } = await run(sandbox, ['env'], { env: { GIVEN: 'yes' } });

    const names = output.match(/^\w+(?==)/gm)?.filter((name) => name !== 'GIT_CONFIG_NOSYSTEM');
    expect(names?.toSorted()).toEqual([
      'GIVEN',
      'HOME',
      'LANG',
      'PATH',
      'TMPDIR',
      'USER',
      'XDG_RUNTIME_DIR',
    ]);
    expect(output).not.toContain(secret);
  },
);

it("withholds a tool's settings only when they hold a credential", async () => {
  const folder = await temporaryDirectory({
    plain: '[global]\nindex-url = https://index.example/simple\n',
    login: `[global]\nindex-url = https://user:${secret}@index.example/simple\n`,
    header: `[http]\nextraHeader = ${secret}\n`,
  });
  const files = ['plain', 'login', 'header'].map((name) => join(folder, name));

  expect(await filesWithoutCredentials(files)).toEqual([join(folder, 'plain')]);
});

describe.skipIf(!canConfine)('confined', () => {
  const both = sharedSandboxes();

  it.each(['read', 'write', 'truncate'])('cannot %s a file outside', async (action) => {
    const { file } = await outsideFile();

    expect(await probe(both.confined, [action, file])).toMatch(/^(EACCES|EPERM)$/);
    expect(await readFile(file, 'utf8')).toBe(secret);
    expect(await probe(both.control, [action, file])).toBe(action === 'read' ? secret : 'ok');
  });

  it('reads what one command is allowed to, and cannot change it', async () => {
    const { folder, file } = await outsideFile();
    const readable = [folder, join(folder, 'missing')];

    expect(await probe(both.confined, ['read', file], { readable })).toBe(secret);
    expect(await probe(both.confined, ['write', file], { readable })).toBe('EACCES');
    expect(await probe(both.confined, ['read', file])).toBe('EACCES');
  });

  it('gains nothing from a link that it planted at a readable path', async () => {
    const { folder, file } = await outsideFile();
    await shell(both.confined, `ln -s '${folder}' planted`);
    const readable = [join(both.confined.workDir, 'planted')];

    expect(await probe(both.confined, ['read', file], { readable })).toBe('EACCES');
  });

  it('runs our tools whatever our umask, and cannot change them', async () => {
    const tool = join(both.confined.toolsDir, 'tool');
    const umask = process.umask(0o077);
    await writeFile(tool, '#!/bin/sh\necho ran\n', { mode: 0o777 });
    process.umask(umask);

    expect((await run(both.confined, [tool])).output).toBe('ran\n');
    expect(await probe(both.confined, ['write', tool])).toBe('EACCES');
    expect(await probe(both.confined, ['write', `${tool}-new`])).toBe('EACCES');
    expect(await probe(both.control, ['write', tool])).toBe('ok');
  });

  it('cannot make a tool writable by linking it into its own folder', async () => {
    const tool = join(both.confined.toolsDir, 'to-link');
    await writeFile(tool, '');
    await chmod(tool, 0o666);

    expect(await probe(both.confined, ['link', tool])).toBe('EXDEV');
    expect(await probe(both.control, ['link', tool])).toBe('ok');
  });

  it('reads only the listed parts of /etc', async () => {
    expect(await probe(both.confined, ['read', '/etc/passwd'])).toContain('root');
    expect((await run(both.confined, ['ls', '/etc'])).exitCode).not.toBe(0);
    expect((await run(both.control, ['ls', '/etc'])).exitCode).toBe(0);
  });

  it("cannot read another sandbox's files", async () => {
    const other = await openConfined();
    await shell(other, `echo ${secret} > note`);
    const note = join(other.workDir, 'note');

    expect(await probe(both.confined, ['read', note])).toBe('EACCES');
    expect(await probe(other, ['read', note])).toBe(secret);
  });

  it("cannot read an outside process's environment", async () => {
    const environ = `/proc/${await outsideProcess()}/environ`;

    expect(await probe(both.confined, ['read', environ])).toBe('EACCES');
    expect(await probe(both.confined, ['read', `/proc/${process.pid}/environ`])).toBe('EACCES');
    expect(await probe(both.control, ['read', environ])).toContain(secret);
  });

  it.each(['open_memory', 'trace', 'send_signal', 'change_limits'])(
    'cannot reach an outside process: %s',
    async (action) => {
      const pid = await outsideProcess();

      expect(await probe(both.confined, [action, pid])).toMatch(/^(EACCES|EPERM)$/);
      expect(await probe(both.control, [action, pid])).toBe('ok');
    },
  );

  it('inherits no descriptor', async () => {
    const { output } = await shell(both.confined, 'ls /proc/$$/fd; true');

    expect(output).toBe('0\n1\n2\n');
  });

  it('has no capability, and no way to gain one', async () => {
    const status = await probe(both.confined, ['read', '/proc/self/status']);

    expect(status).toMatch(/^CapPrm:\s+0+$/m);
    expect(status).toMatch(/^NoNewPrivs:\s+1$/m);
    if (isRoot) expect(status).toMatch(/^Groups:\s*$/m);
  });

  it.for([1, 2, 3, 5])('confines on Landlock version %i', async (abi, { skip }) => {
    skip(landlockAbi < abi);
    const sandbox = await openConfined({ env: await withLandlock(abi) });
    const { file } = await outsideFile();

    expect(await probe(sandbox, ['read', file])).toBe('EACCES');
    expect(await probe(sandbox, ['truncate', file])).toMatch(/^(EACCES|EPERM)$/);
    expect(await probe(sandbox, ['send_signal', process.pid])).toBe('EPERM');
    expect(await probe(sandbox, ['signal_own_children'])).toBe('-15 -9');
  });
});
