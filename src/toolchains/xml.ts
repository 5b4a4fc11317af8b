import { parseXml, XmlElement } from '@rgrove/parse-xml';

/** Characters that XML forbids, which reporters copy from coloured test output. */
const FORBIDDEN = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const CONTROL_REFERENCE = /&#(0*([0-8]|1[124-9]|2\d|3[01])|x0*([0-8bcef]|1[\da-f]));/gi;
// biome-ignore lint/suspicious/noControlCharactersInRegex: it is the escape that we look for.
const COLOUR = /(\x1b|&(amp)?#(27|x1b);|#x1b)\[[\d;]*m/gi;

/** Parses the root element, if the text is XML. Entities of a document type are never expanded. */
export function parseElement(text: string): XmlElement | undefined {
  const legal = text.replace(COLOUR, '').replace(FORBIDDEN, '').replace(CONTROL_REFERENCE, '');
  try {
    return parseXml(legal.trim(), { ignoreUndefinedEntities: true }).root ?? undefined;
  } catch {
    return undefined;
  }
}

/** The elements that these names lead to, one level for each. */
export function elementsAt(element: XmlElement | undefined, ...names: string[]): XmlElement[] {
  return names.reduce(
    (parents, name) => parents.flatMap(childrenOf).filter((child) => child.name === name),
    element ? [element] : [],
  );
}

export function textsAt(element: XmlElement | undefined, ...names: string[]): string[] {
  return elementsAt(element, ...names).map(({ text }) => text.trim());
}

export function childrenOf({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}
