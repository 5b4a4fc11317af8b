import { join } from 'node:path';
import { execa } from 'execa';
import { expect, it } from 'vitest';
import { temporaryDirectory } from '../support/directory.js';
import { canConfine, openConfined, run } from './sandbox-fixture.js';

/** Go first compiles its standard library. */
const timeout = 480_000;

const GO_ECHO = `package main

import "net"

func main() {
	server, _ := net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	client, _ := net.Dial("udp", server.LocalAddr().String())
	buffer := make([]byte, 10)
	client.Write([]byte("ping"))
	count, sender, _ := server.ReadFromUDP(buffer)
	server.WriteToUDP(buffer[:count], sender)
	server.WriteMsgUDP([]byte("pong"), nil, sender)
	for range [2]int{} {
		count, _ = client.Read(buffer)
		print(string(buffer[:count]))
	}
}
`;

it.skipIf(!canConfine)(
  'lets Go send and receive UDP on loopback',
  { timeout },
  async ({ skip }) => {
    skip((await execa('go', ['version'], { reject: false })).failed, 'Go is not installed.');
    const sandbox = await openConfined();
    const cwd = await temporaryDirectory({ 'echo.go': GO_ECHO });
    const program = join(sandbox.toolsDir, 'echo');
    await execa('go', ['build', '-o', program, 'echo.go'], { cwd, env: { CGO_ENABLED: '0' } });

    expect(await run(sandbox, [program])).toMatchObject({ exitCode: 0, output: 'pingpong' });
  },
);
