import { expect, it } from 'vitest';
import { ownGoOptions } from '../../../src/toolchains/go/recipe.js';
import { versionsIn, withTestCommands } from '../manifest-recipe.js';

it("needs the module's Go, and prefers its toolchain", async () => {
  const text = '\uFEFFmodule shop\r\n\r\ngo 1.22 // loops\r\ntoolchain go1.23.4\r\n';

  expect(await versionsIn({ 'go.mod': text })).toEqual(['go >=1.22!', 'go >=1.23.4']);
});

it('builds an old module with a Go that can skip the tests that have run', async () => {
  expect(await versionsIn({ 'go.mod': 'module shop\ngo 1.14\n' })).toContain('go >=1.20!');
});

it("takes the build's options from the project's own command, and none that select tests", () => {
  const request = withTestCommands(
    'go test -bench . -tags slow',
    'gotestsum -- -race -tags sqlite,json -p=1 -short -run TestA -ldflags $FLAGS ./... -args -p 2',
  );

  expect(ownGoOptions(request)).toEqual(['-tags=sqlite,json', '-p=1', '-short']);
});
