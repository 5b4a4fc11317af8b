import { randomUUID } from 'node:crypto';
import { chmod, writeFile } from 'node:fs/promises';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { temporaryDirectory } from '../support/directory.js';
import {
  canConfine,
  canMakeNetworks,
  fixturePath,
  isRoot,
  landlockAbi,
  openConfined,
  PROBES,
  probe,
  runOutside,
  sharedSandboxes,
  shell,
  startHelloServer,
  startOutside,
  withPython,
} from './sandbox-fixture.js';

const NETWORKS = ['loopback', 'open'] as const;
const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
const hasIpv6 = addresses.some(({ address }) => address === '::1');

describe.skipIf(!canConfine)('confined', () => {
  const both = sharedSandboxes();

  it.for([
    'local_tcp 127.0.0.1',
    'local_tcp 0.0.0.0',
    'local_tcp ::1',
    'local_udp 127.0.0.1',
    'local_udp ::1',
    'local_unix relative.sock',
    'local_unix @',
    'local_asyncio',
    'local_processes fork',
    'local_processes forkserver',
    'local_terminal',
    'standard_library',
  ])('allows local networking and IPC: %s', async (work, { skip }) => {
    skip(work.includes('::1') && !hasIpv6);

    expect(await probe(both.confined, work.split(' '))).toBe('ok');
  });

  it.for(['IPv4', 'IPv6'])(
    'connects beyond loopback only when the network is open: %s',
    async (kind, { skip }) => {
      const own = addresses.find((each) => each.family === kind && !each.internal && !each.scopeid);
      if (!own) return skip('This machine has no such address.');
      const args = [
        'fetch_tcp',
        own.address,
        await startHelloServer({ host: own.address, port: 0 }),
      ];

      expect(await probe(both.confined, args)).toBe('ENETUNREACH');
      expect(await probe(both.confined, args, { network: 'open' })).toBe('hello');
      expect(await probe(both.control, args)).toBe('hello');
    },
  );

  it('reaches a service by its name only when the network is open', async ({ skip }) => {
    skip(!(await canMakeNetworks()), 'It takes root, and network namespaces.');
    const service = startOutside('unshare', ['--net', 'python3', fixturePath('service.py')]);
    await service.nextLine();
    const settings = join(await temporaryDirectory(), 'resolv.conf');
    await writeFile(settings, 'nameserver 127.0.0.11\n', { mode: 0o644 });
    // As Docker does it, and in a mount namespace of our own.
    const start = `mount --bind ${settings} /etc/resolv.conf && exec python3 "$@"`;
    const python = `exec nsenter -t ${service.pid} -n unshare --mount sh -c '${start}' sh "$@"`;
    const sandbox = await openConfined({ env: await withPython(python) });
    const args = ['fetch_tcp', 'database', 5432];

    expect(await probe(sandbox, args, { network: 'open' })).toBe('hello');
    expect(await probe(sandbox, args)).toBe('ENETUNREACH');
  });

  it.each(['name', 'index'])('cannot unbind a socket from loopback by %s', async (option) => {
    expect(await probe(both.confined, ['unbind', option])).toBe('EPERM');
    expect(await probe(both.control, ['unbind', option])).toBe('ok');
  });

  it.for([
    { words: ['open_socket', 'AF_NETLINK', 'SOCK_RAW', '4'], error: 'EAFNOSUPPORT' },
    { words: ['open_socket', 'AF_VSOCK', 'SOCK_STREAM'], error: 'EAFNOSUPPORT' },
    { words: ['open_socket', 'AF_INET', 'SOCK_STREAM', '262'], error: 'EPERM' },
    { words: ['io_uring'], error: 'ENOSYS' },
    { words: ['can_listen_to_seccomp'], error: 'EPERM' },
  ])('refuses $words', async ({ words: args, error }) => {
    expect(await probe(both.confined, args)).toBe(error);
  });

  it('refuses 32-bit system calls', async ({ skip }) => {
    skip(process.arch !== 'x64' || (await probe(both.control, ['i386_getpid'])) !== 'ok');

    expect(await probe(both.confined, ['i386_getpid'])).toBe('ENOSYS');
  });

  it.for(NETWORKS)('cannot use a Docker-style socket (%s)', async (network, { skip }) => {
    skip(
      !isRoot && (await runOutside('can_copy_descriptors')) !== 'ok',
      'Without root or pidfd_getfd, outside sockets cannot be blocked.',
    );
    const folder = await temporaryDirectory();
    const path = join(folder, 'd.sock');
    await startHelloServer({ path });
    await chmod(folder, 0o755);
    await chmod(path, 0o660);
    await shell(both.confined, `ln -sf '${path}' linked.sock`);

    expect(await probe(both.confined, ['fetch_unix', path], { network })).toBe('EACCES');
    expect(await probe(both.confined, ['fetch_unix', 'linked.sock'], { network })).toBe('EACCES');
    expect(await probe(both.control, ['fetch_unix', path])).toBe('hello');
  });

  it.skipIf(landlockAbi < 6)('cannot use an abstract socket outside', async () => {
    const name = randomUUID();
    await startOutside('python3', [PROBES, 'listen_abstract', name]).nextLine();

    expect(await probe(both.confined, ['fetch_unix', `@${name}`])).toBe('EPERM');
    expect(await probe(both.control, ['fetch_unix', `@${name}`])).toBe('hello');
  });
});
