// Runs the demo, and draws the start of what it prints as docs/demo.svg.
import { writeFileSync } from 'node:fs';
import { execaSync } from 'execa';

const MOST_LINES = 31;
const [COLUMNS, CHARACTER_WIDTH, LINE_HEIGHT, MARGIN] = [100, 8.4, 19, 20];
const COLOURS: Readonly<Record<string, string>> = {
  31: '#ff7b72',
  32: '#7ee787',
  33: '#e3b341',
  36: '#79c0ff',
};

function asXml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

/** Each run of text is placed at its column, so that no font can shift the tables. */
function drawLine(line: string, row: number): string {
  const [start = '', ...styled] = line.split('\u001b[');
  const style = { colour: '', isBold: false, isDim: false };
  let column = 0;
  const runs = [`m${start}`, ...styled].flatMap((piece) => {
    const [code = '', text] = [
      piece.slice(0, piece.indexOf('m')),
      piece.slice(piece.indexOf('m') + 1),
    ];
    if (code.startsWith('3')) style.colour = COLOURS[code] ?? '';
    style.isBold = code === '1' || (style.isBold && code !== '22');
    style.isDim = code === '2' || (style.isDim && code !== '22');
    const x = (MARGIN + column * CHARACTER_WIDTH).toFixed(1);
    column += [...text].length;
    const fill = style.colour || (style.isDim ? '#8b949e' : '#e6edf3');
    const weight = style.isBold ? ' font-weight="bold"' : '';
    const y = MARGIN + (row + 0.7) * LINE_HEIGHT;
    return text.trim()
      ? `<text x="${x}" y="${y}" fill="${fill}"${weight}>${asXml(text)}</text>`
      : [];
  });
  return runs.join('');
}

const { stdout } = execaSync('node', ['examples/demo.mjs', '--fail-on=high'], {
  reject: false,
  env: { FORCE_COLOR: '1', NO_COLOR: '' },
});
const all = stdout.split('\n');
const lines = all.slice(0, all.lastIndexOf('', MOST_LINES));
const [width, height] = [
  COLUMNS * CHARACTER_WIDTH + 2 * MARGIN,
  lines.length * LINE_HEIGHT + 2 * MARGIN,
];
writeFileSync(
  'docs/demo.svg',
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="14" xml:space="preserve">
<title>What npm run demo prints first</title>
<rect width="100%" height="100%" rx="8" fill="#0d1117"/>
${lines.map(drawLine).join('\n')}
</svg>
`,
);
