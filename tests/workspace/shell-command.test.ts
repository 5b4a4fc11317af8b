import { execa } from 'execa';
import { expect, it } from 'vitest';
import { shellCommand } from '../../src/workspace/shell-command.js';

it.for([
  ['sh -c "exit 3" | cat', 3, ''],
  ['false | tee /dev/null\necho converted', 1, 'converted'],
  ['false | cat && echo converted', 1, 'converted'],
  ['(cd /; false | cat)', 1, ''],
  ['check() { false | cat; }; check', 1, ''],
  ['trap "echo bye" EXIT; false | cat', 1, 'bye'],
  ['false | cat; exit 0', 1, ''],
  ['false\necho later', 1, ''],
  ['yes | head -1', 0, 'y'],
  ['{ false || true; } | cat', 0, ''],
  ['lines=$(grep absent /dev/null | wc -l); echo $lines', 0, '0'],
  ['set +e; false | cat; echo $PIPESTATUS', 0, '1'],
  ['# A comment\nset -ux; true word && echo $_ $#', 0, 'word 0'],
] as const)('runs %j with exit code %i', async ([text, exitCode, stdout]) => {
  const [program, ...args] = shellCommand(text);

  expect(await execa(program, args, { reject: false })).toMatchObject({ exitCode, stdout });
});
