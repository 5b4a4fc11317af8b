// Runs the demo, and has Chromium draw its summary in GitHub's style as docs/summary.png.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { renderSummary } from '../src/report/markdown/summary-comment.js';

/** About the width of a comment on a pull request. */
const WIDTH = 880;

const report = JSON.parse(
  execaSync('node', ['examples/demo.mjs', '--fail-on=high', '--format=json'], { reject: false })
    .stdout,
);
const options = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };
const style = createRequire(import.meta.url).resolve(
  'github-markdown-css/github-markdown-light.css',
);
const folder = mkdtempSync(join(tmpdir(), 'codecraft-picture-'));
const page = join(folder, 'summary.html');
writeFileSync(
  page,
  `<!doctype html><meta charset="utf-8"><style>${readFileSync(style, 'utf8')}</style>
<body class="markdown-body" style="font-size: 14px; margin: 0; padding: 16px; border: 1px solid #d1d9e0">
${micromark(renderSummary(report), options)}
<script>document.title = document.body.offsetHeight</script>`,
);

function chromium(height: number, ...flags: string[]): string {
  const quiet = ['--no-first-run', '--disable-background-networking', '--disable-component-update'];
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const window = ['--headless', '--hide-scrollbars', `--window-size=${WIDTH},${height}`];
  const all = [...quiet, ...asRoot, ...window, `--user-data-dir=${folder}`, ...flags, page];
  return execaSync(process.env.CHROMIUM ?? 'chromium', all).stdout;
}

try {
  const height = Number(/<title>(\d+)/.exec(chromium(WIDTH, '--dump-dom'))?.[1]);
  chromium(height, '--force-device-scale-factor=2', '--screenshot=docs/summary.png');
} finally {
  rmSync(folder, { recursive: true, force: true });
}
