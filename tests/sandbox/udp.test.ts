import { existsSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import type { Sandbox, SandboxCommand } from '../../src/core/ports/sandbox.js';
import {
  canConfine,
  canMakeNetworks,
  fixturePath,
  openConfined,
  run,
  sharedSandboxes,
  startOutside,
  withPython,
} from './sandbox-fixture.js';

const UDP_PROBES = fixturePath('udp_probes.py');
const INTERFACE = '77';
const hasIpv6 = Object.values(networkInterfaces())
  .flat()
  .some((each) => each?.address === '::1');

async function probe(sandbox: Sandbox, args: string[], overrides: Partial<SandboxCommand> = {}) {
  const script = join(sandbox.toolsDir, 'udp_probes.py');
  if (!existsSync(script)) await copyFile(UDP_PROBES, script);
  return (await run(sandbox, ['python3', '-IS', script, ...args], overrides)).output.trim();
}

/** Two private network namespaces joined by a veth pair, so the real network is not touched. */
async function openWithRemoteListener() {
  const far = startOutside('unshare', ['--net', 'python3', UDP_PROBES, 'listen']);
  await far.nextLine();
  const configure = (ip: string, device: string, host: number) => [
    `${ip} address add 198.51.100.${host}/24 dev ${device}`,
    `${ip} address add 2001:db8::${host}/64 dev ${device} nodad`,
    `${ip} address add fe80::${host}/64 dev ${device} nodad`,
    `${ip} link set ${device} address 02:00:00:00:00:0${host} up`,
  ];
  const cable = [
    `ip link add near index ${INTERFACE} type veth peer name far netns ${far.pid}`,
    ...configure(`nsenter -t ${far.pid} -n ip`, 'far', 2),
    ...configure('ip', 'near', 1),
    // No datagram waits for a look-up, so they arrive in the order in which they were sent.
    ...['198.51.100.2', '2001:db8::2', 'fe80::2'].map(
      (host) => `ip neighbour add ${host} lladdr 02:00:00:00:00:02 dev near`,
    ),
    'ip link set lo up',
    'until ip -6 route show table local | grep -q ff00; do sleep 0.05; done',
  ].join(' && ');
  const python = `exec unshare --net sh -c '${cable} && exec python3 "$@"' sh "$@"`;
  return { far, sandbox: await openConfined({ env: await withPython(python) }) };
}

describe.skipIf(!canConfine || !hasIpv6 || !(await canMakeNetworks()))('past loopback', () => {
  it('no route lets a datagram out, though each works when the network is open', async () => {
    const { far, sandbox } = await openWithRemoteListener();

    const routes = (await probe(sandbox, ['escape', INTERFACE, 'loopback'])).split(' ');
    await probe(sandbox, ['escape', INTERFACE, 'open'], { network: 'open' });

    expect(routes).toContain('pktinfo');
    const received: string[] = [];
    while (received.length < routes.length) received.push(await far.nextLine());
    expect(received.sort()).toEqual(routes.map((name) => `open ${name}`).sort());
  });

  it("a query to another machine's resolver fails at once", async () => {
    const { sandbox } = await openWithRemoteListener();

    expect(await probe(sandbox, ['ask_resolver'])).toBe('ENETUNREACH');
  });

  it('a multicast group is joined on loopback, and a TCP socket stays there', async () => {
    const { sandbox } = await openWithRemoteListener();

    expect(await probe(sandbox, ['join_group', INTERFACE])).toBe('lo');
    expect(await probe(sandbox, ['join_group', INTERFACE], { network: 'open' })).toBe('near');
    expect(await probe(sandbox, ['move_tcp', INTERFACE])).toMatch(/^lo E(NOTSUP|OPNOTSUPP)$/);
  });
});

const NODE_ECHO = `
  const { createSocket } = require('node:dgram');
  const [server, client] = [createSocket('udp4'), createSocket('udp4')];
  const replies = [];
  server.on('message', (text, { port, address }) => server.send(text, port, address));
  client.on('message', (text) => {
    replies.push(text);
    if (replies.length === 3) client.connect(server.address().port, () => client.send(['d', 'e']));
    if (replies.length === 4) process.stdout.write(replies.join(' '), () => process.exit());
  });
  server.bind(0, () => [...'abc'].map((text) => client.send(text, server.address().port)));`;

describe.skipIf(!canConfine)('on loopback', () => {
  const both = sharedSandboxes();

  it.for(['127.0.0.1', '::1'])('Python behaves as with no sandbox: %s', async (host, { skip }) => {
    skip(host === '::1' && !hasIpv6);

    const expected = await probe(both.control, ['ordinary', host]);

    expect(expected).toMatch(/ok$/);
    expect(await probe(both.confined, ['ordinary', host])).toBe(expected);
  });

  it('Node sends and receives', async () => {
    const readable = [process.execPath];

    const result = await run(both.confined, [process.execPath, '-e', NODE_ECHO], { readable });

    expect(result).toMatchObject({ exitCode: 0, output: 'a b c de' });
  });
});
