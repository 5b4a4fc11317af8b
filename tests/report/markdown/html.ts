import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

const GFM = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };

/** What a GFM parser makes of our Markdown, with any HTML in it let through. */
export function toHtml(markdown: string) {
  return micromark(markdown, GFM);
}

/** The words that a reader sees. */
export function textOf(html: string) {
  return html
    .replace(/<[^>]*>/g, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&');
}

/** GitHub looks for mentions and references everywhere but in code. */
export function withoutCode(html: string) {
  return html.replace(/<code[^>]*>[^<]*<\/code>/g, ' ');
}

export function tagsOf(html: string) {
  return [...html.matchAll(/<([^\s>]+)/g)].map(([, tag]) => tag);
}
