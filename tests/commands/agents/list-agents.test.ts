import { expect, it } from 'vitest';
import { listAgents } from '../../../src/commands/agents/list-agents.js';
import { CATEGORIES } from '../../../src/core/records/finding.js';
import { createPage } from '../../../src/report/text/layout.js';
import { CAPABLE_MODEL } from '../../support/shop.js';

it('lists every reviewer, and every agent needed to prove and fix a bug', () => {
  const scripted = Object.keys(CAPABLE_MODEL).filter((name) => name !== '*');

  const names = listAgents().data.agents.map(({ name }) => name);

  expect(names).toEqual(expect.arrayContaining([...CATEGORIES, 'quick', ...scripted]));
});

it('wraps the descriptions to a narrow terminal', () => {
  const lines = listAgents().lines(createPage(false, 60));

  expect(lines.filter((line) => line.length > 60)).toEqual([]);
  expect(lines.join(' ').replace(/ +/g, ' ')).toContain('where an outsider controls the input');
});
