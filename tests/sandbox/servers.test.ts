import { describe, expect, it } from 'vitest';
import { AbortedRunError, type SandboxServer } from '../../src/core/ports/sandbox.js';
import {
  canConfine,
  exists,
  probe,
  sharedSandboxes,
  shell,
  startHelloServer,
} from './sandbox-fixture.js';

const GREETER = `import os, signal, socket, sys
def stop(*_):
    open("stopped", "w").close()
    sys.exit()
signal.signal(signal.SIGTERM, stop)
server = socket.create_server(("127.0.0.1", int(sys.argv[1])))
with open("pid", "w") as file: file.write(str(os.getpid()))
print("Ready", flush=True)
while True:
    with server.accept()[0] as client: client.sendall(b"private")`;

function server(port: number, argv: SandboxServer['argv']): SandboxServer {
  return { name: 'Greeter 1', argv, cwd: '.', port, readyText: 'ready', stopSignal: 'SIGTERM' };
}

function greeterOn(port: number) {
  return { privatePorts: [port], servers: [server(port, ['python3', '-ISc', GREETER, `${port}`])] };
}

describe.skipIf(!canConfine)('servers', () => {
  const both = sharedSandboxes();
  const machinePort = () => startHelloServer({ host: 'localhost', port: 0 });
  const beside = (script: string) => ({ servers: [server(1, ['sh', '-c', script])] });

  it.for([
    ['127.0.0.1', 'loopback'],
    ['::1', 'loopback'],
    ['localhost', 'open'],
  ] as const)("leads %s to its own server, not the machine's (%s)", async ([host, network]) => {
    const port = await machinePort();
    const args = ['fetch_tcp', host, port];

    expect(await probe(both.confined, args, { ...greeterOn(port), network })).toBe('private');
    expect(await probe(both.confined, args, { privatePorts: [port], network })).toBe(
      'ECONNREFUSED',
    );
  });

  it('leaves other ports as they are', async () => {
    const args = ['fetch_tcp', 'localhost', await machinePort()];

    expect(await probe(both.confined, args, greeterOn(await machinePort()))).toBe('hello');
  });

  it('stops a server cleanly, even after the command ran out of time', async () => {
    const options = { ...greeterOn(await machinePort()), timeoutMs: 1 };
    await shell(both.confined, 'rm -f stopped');

    expect(await shell(both.confined, 'sleep 60', options)).toMatchObject({ ending: 'timed-out' });

    const { output, exitCode } = await shell(both.confined, 'test -e stopped && cat pid');
    expect(exitCode).toBe(0);
    expect(exists(output)).toBe(false);
  });

  it('refuses a taken port without confinement, and does not run the command', async () => {
    const attempt = shell(both.control, 'touch ran', greeterOn(await machinePort()));

    await expect(attempt).rejects.toThrow('another server has its port');
    expect(await shell(both.control, 'test -e ran')).toMatchObject({ exitCode: 1 });
  });

  it('throws the cause if a server does not start', async () => {
    const attempt = shell(both.confined, 'true', beside('echo FATAL: no room; echo bye; exit 1'));

    await expect(attempt).rejects.toThrow(/^Greeter 1 did not start\.\nFATAL: no room$/);
  });

  it.each([
    ['during the command', 'echo ready; read _ < started', 'echo > started; sleep 60'],
    ['as the command ends', 'trap "exit 3" TERM; echo ready; sleep 60 & wait', 'true'],
  ])('throws if a server fails %s, and runs later commands', async (_, serverScript, script) => {
    await shell(both.confined, 'rm -f started; mkfifo started');

    await expect(shell(both.confined, script, beside(serverScript))).rejects.toThrow(
      AbortedRunError,
    );
    expect(await shell(both.confined, 'true')).toMatchObject({ exitCode: 0 });
  });
});
