import { z } from 'zod';
import { groupBy } from '../../../core/group-by.js';
import { splitLines } from '../../../core/text/lines.js';
import type { SourceFile } from '../../../core/text/source.js';
import { blankOut } from '../../../syntax/embedded-scripts.js';
import { hasTemplateTag } from '../../../syntax/errors/find-parse-error.js';
import { parseToolOutput } from '../../run-tool.js';
import type { Diagnostic, Extract, Linter } from '../linter.js';
import { readYamlSettings } from '../project-settings.js';
import { HADOLINT_RULES } from './rules.js';

const DOCKERFILE = /(?:^|[/.])(?:Docker|Container)file(?:[.-][\w.-]+)?$|\.dockerfile$/;
/** Names such as `Dockerfile.j2` and `Dockerfile.dockerignore`. */
const OTHER_FORMAT =
  /\.(?:dockerignore|j2|jinja2?|erb|ejs|tmpl|tpl|template|in|md|txt|[jt]sx?|py|go|rb|json|ya?ml)$/;
const PARSE_ERROR = 'DL1000';
const INSTRUCTION =
  /^\s*(?:ADD|ARG|CMD|COPY|ENTRYPOINT|ENV|EXPOSE|FROM|HEALTHCHECK|LABEL|MAINTAINER|ONBUILD|RUN|SHELL|STOPSIGNAL|USER|VOLUME|WORKDIR)\s/i;
/** A here-document, another escape character, or a frontend that adds its own instructions. */
const CHANGES_SYNTAX =
  /<<|^#\s*(?:escape\s*=|syntax\s*=(?!\s*(?:docker\.io\/)?docker\/dockerfile))/im;
const COMMENTS_AFTER_HEREDOC = /(?<=^[A-Z_]+\n)(?:[ \t]*(?:#(?!\s*hadolint).*)?\n)+/gm;

const resultSchema = z.object({
  file: z.string(),
  code: z.string(),
  message: z.string(),
  line: z.int(),
});

export const HADOLINT: Linter = {
  id: 'hadolint',
  name: 'hadolint',
  languages: ['dockerfile'],
  rules: HADOLINT_RULES,
  extract,
  configFiles: { 'hadolint.yml': '{}\n' },
  arguments: ['--config=hadolint.yml', '--no-fail', '--format=json'],
  exitCodes: [0],
  parse({ stdout }, copies) {
    const byPath = groupBy(
      parseToolOutput('hadolint', stdout, z.array(resultSchema)),
      ({ file }) => file,
    );
    return [...copies].map(([path, text]) => {
      const own = byPath.get(path) ?? [];
      const lines = splitLines(text);
      const error = own.find(({ code }) => code === PARSE_ERROR);
      const isUnparsed = error && !startsNoInstruction(lines, error.line);
      return {
        diagnostics: isUnparsed ? [] : own.map((it) => toDiagnostic(it, lines)),
        isUnparsed,
      };
    });
  },
  projectSettings: {
    names: ['.hadolint.yaml', '.hadolint.yml'],
    read(text) {
      const settings = readYamlSettings(text, z.object({ ignored: z.array(z.string()) }));
      return (code) => !!settings?.ignored.includes(code);
    },
  },
  exampleFile: (example) => ({
    name: 'Dockerfile',
    text: /^FROM/m.test(example) ? `${example}\n` : `FROM debian:13\n${example}\n`,
  }),
};

function extract({ path, text }: SourceFile): Extract[] {
  if (!DOCKERFILE.test(path) || OTHER_FORMAT.test(path)) return [];
  // hadolint fails on a comment that follows a here-document, though Docker accepts it.
  const copy = text.replaceAll('\r\n', '\n').replace(COMMENTS_AFTER_HEREDOC, blankOut);
  return [{ name: 'Dockerfile', text: copy }];
}

/** hadolint lags Docker's syntax, so the only parse error that we trust is an unknown instruction. */
function startsNoInstruction(lines: readonly string[], line: number): boolean {
  if (lines.some((text) => CHANGES_SYNTAX.test(text) || hasTemplateTag(text))) return false;
  const above = lines.slice(0, line - 1).findLast((text) => !/^\s*(?:#|$)/.test(text)) ?? '';
  const own = lines[line - 1] ?? '';
  return !/\\\s*$/.test(above) && /^\s*[^#\s]/.test(own) && !INSTRUCTION.test(own);
}

/** hadolint gives only the first line of an instruction, which may continue over several. */
function toDiagnostic(
  { code, message, line }: z.output<typeof resultSchema>,
  lines: readonly string[],
): Diagnostic {
  const extraLines = lines.slice(line - 1).findIndex((text) => !/\\\s*$|^\s*#/.test(text));
  return {
    code,
    message: code === PARSE_ERROR ? 'This line does not start with an instruction' : message,
    url:
      code.startsWith('DL') && code !== PARSE_ERROR
        ? `https://github.com/hadolint/hadolint/wiki/${code}`
        : undefined,
    line,
    endLine: line + Math.max(0, extraLines),
  };
}
