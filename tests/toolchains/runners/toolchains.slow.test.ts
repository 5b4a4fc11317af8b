import { execa } from 'execa';
import { expect, it } from 'vitest';
import { expectContract, installSpecimen } from './contract.js';
import { GO, JEST, MAVEN, PYTEST, TEST_COMMAND, VITEST } from './specimens.js';

/** Each downloads its framework, and Go compiles its standard library. */
const timeout = 480_000;

async function lacks(program: string, argument: string): Promise<boolean> {
  return (await execa(program, [argument], { reject: false })).failed;
}

it.for([
  ['pytest', PYTEST],
  ['a test command', TEST_COMMAND],
  ['Vitest', VITEST],
  ['Jest', JEST],
] as const)("keeps the runners' contract with %s", { timeout }, async ([, specimen]) => {
  await expectContract(await installSpecimen(specimen), specimen);
});

it("keeps the runners' contract with go test", { timeout }, async ({ skip }) => {
  skip(await lacks('go', 'version'), 'Go is not installed.');

  const suite = await expectContract(await installSpecimen(GO), GO);

  // A process that panics writes no profile.
  expect(suite.coverage.get(GO.fault.path)).toEqual({ executed: [3, 4, 5], missed: [7] });
});

it("keeps the runners' contract with Maven", { timeout }, async ({ skip }) => {
  skip(await lacks('mvn', '--version'), 'Maven is not installed.');

  await expectContract(await installSpecimen(MAVEN), MAVEN);
});
