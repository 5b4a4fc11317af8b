import { execa } from 'execa';
import { it } from 'vitest';
import { TOOLCHAINS } from '../../../src/toolchains/table.js';
import { expectContract } from './expect-contract.js';
import { SAMPLES } from './samples.js';

/** Each sample downloads its framework, and Go compiles its standard library. */
const timeout = 480_000;
const samples = Object.values(TOOLCHAINS).flatMap(({ kind }) => SAMPLES[kind]);

it.for(samples.filter(({ isFast }) => !isFast))(
  'installs and runs tests with $name',
  { timeout },
  async (sample, { skip }) => {
    const [program, ...args] = sample.requires ?? ['true'];
    skip((await execa(program, args, { reject: false })).failed, `${program} is not installed.`);

    await expectContract(sample);
  },
);
