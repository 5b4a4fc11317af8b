import { describe } from 'vitest';
import { itKeepsTheActionsPromises } from '../../support/action-scenarios.js';
import { fromBundle } from '../../support/job.js';
import { canConfine } from '../../support/sandbox.js';

// With no sandbox the Action runs no project code, by design.
describe.skipIf(!(await canConfine()))('the bundled Action', () => {
  itKeepsTheActionsPromises(fromBundle);
});
