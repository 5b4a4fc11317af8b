/** Whether the path is the folder, or lies below it. The repository's root is `''`. */
export function isWithin(folder: string, path: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
