import type { Report } from '../../core/records/report.js';
import { listSome } from '../../core/text/format.js';
import {
  describeSize,
  functionsToShow,
  listAreas,
  listContents,
  listInterfaces,
  marksOf,
  withNote,
} from '../wording/overview.js';
import { firstFew, listItem, type Page, paragraph, section } from './layout.js';

const MAX_NAMES = 5;

export function formatOverview(page: Page, report: Report): string[] {
  const { files = [], description } = report.overview ?? {};
  const { dim } = page.colors;
  const areas = listAreas(files).map((area) => {
    const functions = functionsToShow(area.files, MAX_NAMES).map((it) =>
      withNote(it.name, marksOf(report, it)),
    );
    const items = listSome([...functions, ...listContents(area, String)], MAX_NAMES);
    return `${area.name} ${dim(describeSize(area.files))}: ${items}`;
  });
  const interfaces = listInterfaces(report, String, String).map(
    ({ label, items }) => `${label}: ${listSome(items, MAX_NAMES)}`,
  );
  return section(page, 'What changes', (inner) => [
    ...(description ? paragraph(inner, `${description.text} ${dim('(Written by a model.)')}`) : []),
    ...firstFew(inner, areas, (text) => listItem(inner, dim('–'), text)),
    ...interfaces.flatMap((text) => listItem(inner, dim('–'), text)),
  ]);
}
