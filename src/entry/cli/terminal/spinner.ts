import { truncate } from '../../../core/text/format.js';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 80;
const FRAME_COLUMNS = 2;

/**
 * The spinner redraws with carriage returns alone and never hides the cursor, so it works in any
 * terminal and needs no signal handler to clean up.
 */
export function createSpinner(stream: NodeJS.WriteStream, paint: (frame: string) => string) {
  let text: (() => string) | undefined;
  let timer: NodeJS.Timeout | undefined;
  let frame = 0;
  let drawnColumns = 0;

  function redraw(above = ''): void {
    // The text is cut to one line, because a carriage return cannot erase a wrapped line.
    const maxColumns = Math.max(1, (stream.columns || 80) - FRAME_COLUMNS - 1);
    const shown = text && truncate(text(), maxColumns);
    const erase = drawnColumns > 0 ? `\r${' '.repeat(drawnColumns)}\r` : '';
    const spinnerLine = shown ? `${paint(FRAMES.charAt(frame))} ${shown}` : '';
    drawnColumns = shown ? FRAME_COLUMNS + shown.length : 0;
    stream.write(erase + above + spinnerLine);
  }

  function advance(): void {
    frame = (frame + 1) % FRAMES.length;
    redraw();
  }

  return {
    /** Sets the function that gives each frame's text. Undefined removes the spinner. */
    show(next: typeof text) {
      text = next;
      clearInterval(timer);
      timer = next ? setInterval(advance, FRAME_MS).unref() : undefined;
      redraw();
    },
    printAbove: (line: string) => redraw(`${line}\n`),
  };
}
