import { it } from 'vitest';
import { expectContract, installSpecimen } from './contract.js';
import { NODE_TEST } from './specimens.js';

it("keeps the runners' contract with node --test", async () => {
  await expectContract(await installSpecimen(NODE_TEST), NODE_TEST);
});
