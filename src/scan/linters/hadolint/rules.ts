import { distance } from 'fastest-levenshtein';
import { CERTAIN_BUG, LIKELY_BUG } from '../../rule-description.js';
import type { LinterContext, LinterRule } from '../linter.js';

/** `--from` may also name an image or a build context, so only a near miss of a stage is certain. */
function gradeUnknownStage({ file, text }: LinterContext) {
  const name = /--from=([\w-]+)\s/.exec(text)?.[1]?.toLowerCase();
  if (!name) return undefined;
  const stages: string[] = file.text.toLowerCase().match(/(?<=^from\s.*\sas\s+)[\w.-]+/gm) ?? [];
  if (stages.includes(name)) return undefined;
  return stages.some((stage) => distance(stage, name) <= Math.min(2, name.length / 2)) || 'low';
}

/** Rules about pinned versions, image size and style are left out. */
export const HADOLINT_RULES: readonly LinterRule[] = [
  {
    ...CERTAIN_BUG,
    codes: ['DL1000'],
    title: 'Unknown instruction',
    harm: 'The image does not build. Check the spelling, and that the line above ends in a backslash if it continues.',
    isParseFailure: true,
    flags: ['RUN make\n    && make install', 'COPPY . /app'],
    allows: ['RUN make \\\n    && make install', 'RUN <<EOF\nmake\nEOF\n# Done.\nUSER app'],
  },
  {
    ...LIKELY_BUG,
    codes: ['DL3011', 'DL3023', 'DL3024', 'DL3043', 'DL3061'],
    title: 'Instruction is not valid here',
    harm: 'The image does not build, or is built from the wrong stage.',
    // A fragment that another file includes has no `FROM`.
    check: ({ file }) => /^\s*FROM\s/im.test(file.text),
    flags: [
      'EXPOSE 80800',
      'FROM node:24 AS build\nCOPY --from=build /app /app',
      'FROM node:24 AS build\nFROM debian:13 AS build',
      'ONBUILD FROM node:24',
      'WORKDIR /app\nFROM node:24',
    ],
    allows: ['EXPOSE 8080', 'ARG VERSION=24\nFROM node:$VERSION'],
  },
  {
    ...LIKELY_BUG,
    codes: ['DL3022'],
    title: 'No stage has this name',
    harm: 'Docker pulls an image of that name instead, or the build fails.',
    check: gradeUnknownStage,
    flags: ['FROM node:24 AS builder\nFROM debian:13\nCOPY --from=build /app /app'],
    downgrades: ['COPY --from=assets /app /app'],
    allows: [
      'FROM node:24 AS build\nFROM debian:13\nCOPY --from=build /app /app',
      'COPY --from=ghcr.io/astral-sh/uv /uv /bin/',
    ],
  },
  {
    ...LIKELY_BUG,
    codes: ['DL3014', 'DL3030', 'DL3038'],
    title: 'Install waits for a confirmation',
    harm: 'A build cannot answer, so it fails if the package manager asks. Add `-y`.',
    check: ({ file }) => !/assume-?yes|\byes\s*\|/i.test(file.text),
    flags: [
      'RUN apt-get update && apt-get install curl',
      'RUN yum install curl',
      'RUN dnf install curl',
    ],
    allows: ['RUN apt-get update && apt-get install -y curl'],
  },
  {
    ...LIKELY_BUG,
    codes: ['DL3012', 'DL4003', 'DL4004'],
    title: 'Instruction replaces an earlier one',
    harm: 'Only the last one in a stage takes effect.',
    flags: [
      'HEALTHCHECK CMD ["ping"]\nHEALTHCHECK CMD ["probe"]',
      'CMD ["migrate"]\nCMD ["serve"]',
      'ENTRYPOINT ["migrate"]\nENTRYPOINT ["serve"]',
    ],
    allows: ['FROM node:24 AS test\nCMD ["test"]\nFROM node:24\nCMD ["serve"]'],
  },
  {
    ...LIKELY_BUG,
    codes: ['DL3044'],
    title: 'Variable is used in the `ENV` that sets it',
    harm: 'It still has its earlier value there, which is usually empty. Use a second `ENV`.',
    flags: ['ENV APP=/app DATA=$APP/data'],
    allows: ['ENV APP=/app\nENV DATA=$APP/data', 'ENV PATH=/app/bin:$PATH'],
  },
];
