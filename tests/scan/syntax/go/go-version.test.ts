import { expect, it } from 'vitest';
import { newSource } from '../../../../src/core/text/source.js';
import { createGit } from '../../../../src/git/run.js';
import { openSnapshot } from '../../../../src/git/snapshot/snapshot.js';
import { goVersionFilter } from '../../../../src/scan/syntax/go/go-version.js';
import { syntaxScanner } from '../../../../src/scan/syntax/scanner.js';
import { TEST_ENV } from '../../../support/change.js';
import { createRepository } from '../../../support/repository.js';

const CAPTURE = `package jobs

func start(jobs []Job) {
	for _, job := range jobs {
		go func() { run(job) }()
	}
}
`;

it('reports a captured loop variable only where the nearest go.mod is older than Go 1.22 or gives no version', async () => {
  const repository = await createRepository({
    'new/go.mod': 'module new\n\ngo 1.22.0\n',
    'new/old/go.mod': 'module old\n\ngo 1.9\n',
    'unstated/go.mod': 'module unstated\n',
  });
  const settings = openSnapshot(createGit({ cwd: repository.path, env: TEST_ENV }), 'HEAD');
  const reported = ['new/old/jobs/start.go', 'unstated/start.go', 'start.go'];
  const files = [
    ...[...reported, 'new/jobs/start.go'].map((path) => newSource(path, CAPTURE)),
    newSource('new/old/tagged.go', `//go:build go1.23\n\n${CAPTURE}`),
  ];

  const matches = await goVersionFilter(settings)(await syntaxScanner.scan(files), files);

  const captures = matches.filter(({ finding }) => finding.rule === 'go/loop-closure');
  expect(captures.map(({ finding }) => finding.path)).toEqual(reported);
});
