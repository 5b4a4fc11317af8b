import { posix } from 'node:path';
import { BYTES_PER_TOKEN } from '../../agent/estimate-tokens.js';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import { memoize } from '../../core/memoize.js';
import { matchesGlobs } from '../../core/paths/globs.js';
import { readSource, type Snapshot } from '../../core/records/change.js';
import type { Memory } from '../../core/records/memory.js';
import { describePastFindings, rulesFor } from './past-feedback.js';
import { leadingLines } from './shared-sections.js';

/** Guides that apply to their own folder and all folders below it. */
const FOLDER_GUIDES = ['AGENTS.md', 'REVIEW.md', 'CLAUDE.md', 'GEMINI.md', '.cursorrules'];
const ROOT_GUIDES = ['.github/copilot-instructions.md'];

const MAX_GUIDE_CHARACTERS = 4000;
const MAX_GUIDES = 4;
/** The share of a size-limited request that guidance may use. The rest is for code and reply. */
const SHARE_OF_REQUEST = 0.2;

export interface GuidanceOptions {
  /** The base, so that a change cannot instruct its own reviewers. */
  readonly trusted: Snapshot;
  readonly customPrompt?: string;
  readonly instructions: readonly { readonly paths: readonly string[]; readonly text: string }[];
  readonly memory: Memory;
  /** The maximum tokens in one request, if the model has a limit. */
  readonly requestLimit?: number;
}

/** Returns what the maintainers have written for the reviewers of these files. */
export type Guidance = (paths: readonly string[]) => Promise<string>;

export function isGuide(path: string): boolean {
  return ROOT_GUIDES.includes(path) || FOLDER_GUIDES.includes(posix.basename(path));
}

export async function readGuidance(options: GuidanceOptions): Promise<Guidance> {
  const { trusted, customPrompt, memory } = options;
  const guidePaths = (await trusted.paths())
    .filter(isGuide)
    .sort((a, b) => folderOf(a).length - folderOf(b).length);
  const instructions = options.instructions.map((item) => ({
    ...item,
    matches: matchesGlobs(item.paths),
  }));

  const readGuide = memoize(async (path: string) => {
    const text = (await readSource(trusted, path))?.text ?? '';
    return leadingLines(text, MAX_GUIDE_CHARACTERS).trim();
  });

  async function guidesFor(paths: readonly string[]): Promise<string[]> {
    const guides = new Map<string, string>();
    for (const guide of guidePaths) {
      if (!paths.some((path) => path.startsWith(folderOf(guide)))) continue;
      const text = await readGuide(guide);
      // Projects often keep the same guide under several names, and it is sent only once.
      if (text && !guides.has(text)) guides.set(text, `${guide}:\n${text}`);
    }
    const [outermost, ...others] = guides.values();
    return outermost ? [outermost, ...others.slice(1 - MAX_GUIDES)] : [];
  }

  return async (paths) => {
    const scoped = instructions
      .filter(({ matches }) => paths.some(matches))
      .map((item) => `The maintainers say, of ${item.paths.join(', ')}: ${item.text}`);
    const general = customPrompt && `The maintainers say: ${customPrompt}`;
    const room = (options.requestLimit ?? Infinity) * SHARE_OF_REQUEST * BYTES_PER_TOKEN;
    const remembered = [...rulesFor(memory, paths), describePastFindings(memory, paths)];
    const stated = fitTexts([general ?? '', ...scoped, ...remembered].filter(Boolean), room);
    const guides = fitTexts(await guidesFor(paths), room - Buffer.byteLength(stated.join('')));
    return joinSections(
      ...guides.map((guide) => quoteUntrusted('project-guide', guide)),
      ...stated,
    );
  };
}

/** Fits the texts into `bytes`. Short texts stay whole, and long ones share the rest equally. */
function fitTexts(texts: readonly string[], bytes: number): string[] {
  const sizes = texts.map((text) => Buffer.byteLength(text)).sort((a, b) => a - b);
  let left = Math.max(0, bytes);
  for (const [at, size] of sizes.entries()) {
    const share = left / (sizes.length - at);
    if (size > share) return texts.map((text) => leadingWords(text, share)).filter(Boolean);
    left -= size;
  }
  return [...texts];
}

function leadingWords(text: string, bytes: number): string {
  const whole = Buffer.from(text);
  if (whole.length <= bytes) return text;
  const start = whole.subarray(0, Math.floor(bytes)).toString();
  return start.slice(0, Math.max(0, start.lastIndexOf(' '), start.lastIndexOf('\n')));
}

function folderOf(guide: string): string {
  return ROOT_GUIDES.includes(guide) ? '' : guide.slice(0, guide.lastIndexOf('/') + 1);
}
