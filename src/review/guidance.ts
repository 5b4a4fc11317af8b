import { posix } from 'node:path';
import { quoted, sections } from '../agent/quoting.js';
import { readSource, type Snapshot } from '../core/change.js';
import { matchesGlobs } from '../core/globs.js';
import { hideSecretsIn, type Redactor } from '../core/redact.js';
import { leadingLines } from './prompt.js';

/** These speak for their folder and all below it. */
const IN_ANY_FOLDER = ['AGENTS.md', 'REVIEW.md', 'CLAUDE.md', 'GEMINI.md', '.cursorrules'];
const AT_THE_ROOT = ['.github/copilot-instructions.md'];

const MAX_GUIDE_CHARACTERS = 4000;
const MAX_GUIDES = 4;

export interface GuidanceOptions {
  /** The base, so that a change cannot instruct its own reviewers. */
  readonly trusted: Snapshot;
  readonly customPrompt?: string;
  readonly instructions: readonly { readonly paths: readonly string[]; readonly text: string }[];
  readonly redactor: Redactor;
}

/** What the maintainers have written for the reviewers of these files. */
export type Guidance = (paths: readonly string[]) => Promise<string>;

export async function readGuidance(options: GuidanceOptions): Promise<Guidance> {
  const { trusted, customPrompt, redactor } = options;
  const guidePaths = (await trusted.paths())
    .filter((path) => AT_THE_ROOT.includes(path) || IN_ANY_FOLDER.includes(posix.basename(path)))
    .sort((a, b) => folderOf(a).length - folderOf(b).length);
  const instructions = options.instructions.map((item) => ({
    ...item,
    matches: matchesGlobs(item.paths),
  }));
  const texts = new Map<string, Promise<string>>();

  async function readGuide(path: string): Promise<string> {
    const text = (await readSource(trusted, path))?.text ?? '';
    hideSecretsIn({ text, path }, redactor);
    return leadingLines(text, MAX_GUIDE_CHARACTERS).trim();
  }

  async function guidesFor(paths: readonly string[]): Promise<string[]> {
    const guides = new Map<string, string>();
    for (const guide of guidePaths) {
      if (!paths.some((path) => path.startsWith(folderOf(guide)))) continue;
      if (!texts.has(guide)) texts.set(guide, readGuide(guide));
      const text = await texts.get(guide);
      // Projects often keep one text under several names.
      if (text && !guides.has(text))
        guides.set(text, quoted('project-guide', `${guide}:\n${text}`));
    }
    const [outermost, ...others] = guides.values();
    return outermost ? [outermost, ...others.slice(1 - MAX_GUIDES)] : [];
  }

  return async (paths) => {
    const scoped = instructions
      .filter(({ matches }) => paths.some(matches))
      .map((item) => `The maintainers say, of ${item.paths.join(', ')}: ${item.text}`);
    const general = customPrompt && `The maintainers say: ${customPrompt}`;
    return sections(...(await guidesFor(paths)), general, ...scoped);
  };
}

function folderOf(guide: string): string {
  return AT_THE_ROOT.includes(guide) ? '' : guide.slice(0, guide.lastIndexOf('/') + 1);
}
