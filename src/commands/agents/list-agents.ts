import { CATEGORIES, type Severity } from '../../core/records/finding.js';
import type { CommandOutput } from '../../report/command-output.js';
import { wrappedColumns } from '../../report/text/columns.js';
import { joinBlocks, paragraph } from '../../report/text/layout.js';
import { REVIEWERS } from '../../review/reviewers.js';

interface AgentDescription {
  /** The agent's name, as a report's `usage.byAgent` shows it. */
  readonly name: string;
  readonly role: 'reviewer' | 'judge' | 'tester' | 'fixer';
  readonly description: string;
  /** The highest severity that this reviewer can report. */
  readonly worst?: Severity;
}

const OTHER_AGENTS: readonly AgentDescription[] = [
  {
    name: 'quick',
    role: 'reviewer',
    description:
      "Does the reviewers' work in one combined call, at `--depth quick` or when a provider's limits demand it.",
  },
  {
    name: 'judge',
    role: 'judge',
    description: 'Tries to refute each claim of the reviewers. Claims that it rejects are dropped.',
  },
  {
    name: 'test',
    role: 'tester',
    description: 'Writes a test for a suspected bug, which is run to prove or refute it.',
  },
  {
    name: 'test-judge',
    role: 'judge',
    description: 'Checks that a failing test expects the right thing, before it counts as proof.',
  },
  {
    name: 'coverage',
    role: 'tester',
    description: "Writes tests for the changed lines that the project's suite misses.",
  },
  {
    name: 'fix',
    role: 'fixer',
    description: 'Proposes a small patch for a bug. It is pushed only once the tests verify it.',
  },
  {
    name: 'explorer',
    role: 'reviewer',
    description: "Reads and searches until it can name the function that causes an issue's bug.",
  },
  {
    name: 'reproducer',
    role: 'tester',
    description: 'Writes an issue as a test, which must fail in that function.',
  },
  {
    name: 'coder',
    role: 'fixer',
    description: 'Patches the bug in an issue, in up to three attempts.',
  },
  {
    name: 'critic',
    role: 'judge',
    description: "Scores an issue's patch by reading it, where no test can run.",
  },
  {
    name: 'root-cause',
    role: 'judge',
    description: "Says whether an issue's patch treats the cause, or only the symptom.",
  },
  {
    name: 'baseline',
    role: 'fixer',
    description: 'Patches an issue alone, with no test run, for `codecraft eval --baseline`.',
  },
  {
    name: 'planner',
    role: 'reviewer',
    description: 'Lists the files of a new project or a feature, for `codecraft plan` and `build`.',
  },
  {
    name: 'builder',
    role: 'fixer',
    description: 'Writes the planned code and its tests, in up to three attempts.',
  },
  {
    name: 'debugger',
    role: 'fixer',
    description: 'Repairs a script that no rule can, for `codecraft debug`.',
  },
  {
    name: 'ask',
    role: 'reviewer',
    description: 'Answers the question of a `/codecraft ask` comment.',
  },
];

const FOOTER =
  'Agents need a model: `codecraft doctor` shows which would be used. `--agents` chooses among ' +
  `${CATEGORIES.join(', ')}. The scanners need no model: see \`codecraft rules\`.`;

export function listAgents(): CommandOutput<{ agents: AgentDescription[] }> {
  const reviewers = CATEGORIES.map((name): AgentDescription => {
    const { summary, worst } = REVIEWERS[name];
    return { name, role: 'reviewer', description: `Looks for ${summary}.`, worst };
  });
  const agents = [...reviewers, ...OTHER_AGENTS];
  return {
    data: { agents },
    lines(page) {
      const { bold, dim } = page.colors;
      const rows = agents.map(({ name, role, description, worst }) => [
        bold(name),
        role,
        worst ? `${description} Its highest severity is ${worst}.` : description,
      ]);
      const heading = ['Agent', 'Role', 'What it does'].map(dim);
      return joinBlocks([wrappedColumns(page, [heading, ...rows]), paragraph(page, FOOTER)]);
    },
  };
}
