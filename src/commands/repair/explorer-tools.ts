import { quoteUntrusted } from '../../agent/prompt-text.js';
import type { ModelTool } from '../../core/ports/model.js';
import { splitLines } from '../../core/text/lines.js';
import type { SourceFile } from '../../core/text/source.js';
import type { CodeIndex } from '../../locate/code-index.js';
import { rankPlaces } from '../../locate/rank-places.js';
import type { Job } from '../../pipeline/job.js';
import { lookupOptionsFor } from '../../pipeline/stages/model-review.js';
import { createLookups, createReadTool } from '../../review/lookup-tools.js';
import { describePlace } from './issue-prompt.js';

const MAX_HITS = 20;
const MAX_HIT_LENGTH = 240;

/** The reviewers' lookups, plus `read` and `search` for exploring unfamiliar code. */
export function createExplorerTools(index: CodeIndex, job: Job): ModelTool[] {
  const lookupOptions = lookupOptionsFor(job);
  return [
    ...createLookups(lookupOptions),
    createReadTool(lookupOptions),
    {
      name: 'search',
      description:
        'the lines outside tests with this text or, if none has it, the closest functions',
      run: async (argument) => search(argument.trim(), index),
    },
  ];
}

function search(text: string, index: CodeIndex): string {
  if (text === '') return 'Give the text to search for.';
  const hits = index.files.flatMap((file) => linesWith(text.toLowerCase(), file));
  if (hits.length === 0) {
    const closest = rankPlaces(index, text).places.map((it) => `${describePlace(it)}:${it.line}`);
    return closest.length > 0
      ? quoteUntrusted('closest', closest.join('\n'))
      : 'Nothing in this code.';
  }

  const rows = hits
    .slice(0, MAX_HITS)
    .map(({ file, line, code }) => `${file.path}:${line}: ${code}`);
  const rest = hits.length > MAX_HITS ? `\nThere are ${hits.length - MAX_HITS} more.` : '';
  return quoteUntrusted('hits', rows.join('\n')) + rest;
}

function linesWith(wanted: string, file: SourceFile) {
  if (!file.text.toLowerCase().includes(wanted)) return [];
  return splitLines(file.text).flatMap((text, at) => {
    if (!text.toLowerCase().includes(wanted)) return [];
    // A long line is left out and not cut, since the redactor would miss half of a secret.
    const code = text.length > MAX_HIT_LENGTH ? '(a long line)' : text.trim();
    return { file, line: at + 1, code };
  });
}
