import { expect, it } from 'vitest';
import { ownGoOptions } from '../../../src/toolchains/go/recipe.js';
import { versionsIn, withTestCommands } from '../manifest-recipe.js';

it("needs the module's Go, and prefers its toolchain", async () => {
  const text = '\uFEFFmodule shop\r\n\r\ngo 1.22 // loops\r\ntoolchain go1.23.4\r\n';

  expect(await versionsIn({ 'go.mod': text })).toEqual(['go >=1.22!', 'go >=1.23.4']);
});

it("takes the build's options from the project's own command, and none that select tests", () => {
  const request = withTestCommands(
    'go test -bench . -tags slow',
    'gotestsum -- -race -tags sqlite,json -p=1 -short -run TestA -ldflags $FLAGS ./... -args -p 2',
  );

  expect(ownGoOptions(request)).toEqual(['-tags=sqlite,json', '-p=1', '-short']);
});
