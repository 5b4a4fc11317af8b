// Vitest ends its workers without an `exit` event, so each test file reports its coverage itself.
import { afterAll } from 'vitest';

const take = Reflect.get(Object(globalThis.process), 'codecraftTakeCoverage');
afterAll(() => take?.());
