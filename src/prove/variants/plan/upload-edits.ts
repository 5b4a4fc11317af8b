import type { ClientRequest, Upload } from '../../../core/records/observations.js';
import type { VariantEdit } from './variant.js';

/** Files that users really pick, the likeliest to matter first. */
const OTHER_FILES: Readonly<Record<string, (usual: Upload) => Partial<Upload>>> = {
  'an empty file': () => ({ content: '' }),
  'a file that is not UTF-8': ({ content }) => ({ content: `${content}\xe9\xff` }),
  'a file of other text': () => ({ content: 'abc\n' }),
  'a file with no extension': () => ({ name: 'upload' }),
  'a file that ends with a blank line': ({ content }) => ({ content: `${content}\n\n` }),
  'a file with two dots in its name': ({ name }) => ({ name: `copy.${name}` }),
};

/** Leaves out each file of a request, or sends another in its place. */
export function editUploads(request: ClientRequest): VariantEdit[] {
  const { body } = request;
  if (!body?.files) return [];
  const withFiles = (files: typeof body.files) => ({ ...request, body: { ...body, files } });
  return Object.entries(body.files).flatMap(([field, usual]) => {
    const { [field]: _removed, ...rest } = body.files ?? {};
    const others = Object.entries(OTHER_FILES).map(([name, edit], at) => ({
      name: `with ${name} as ${field}`,
      rank: 1 + at / 2,
      request: withFiles({ ...rest, [field]: { ...usual, ...edit(usual) } }),
    }));
    return [{ name: `without ${field}`, rank: 1, request: withFiles(rest) }, ...others];
  });
}
