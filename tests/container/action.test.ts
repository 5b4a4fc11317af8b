import { itKeepsTheActionsPromises } from '../support/action-scenarios.js';
import { runActionInContainer } from '../support/container.js';

itKeepsTheActionsPromises(runActionInContainer);
