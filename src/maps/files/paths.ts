const LONGEST_PATH = 1024;
const isAbsolute = (path: string) => /^(\/|[^/]*:)/.test(path);

/**
 * The path from the map's folder of a file that `from` refers to. A path from a root, a drive or a
 * web address was true only on its author's machine, so just the file's name is kept.
 */
export function resolvePath(reference: string, from = ''): string {
  const given = reference
    .slice(-LONGEST_PATH)
    .replaceAll('\\', '/')
    .replace(/\p{Cc}/gu, '')
    .trim();
  const steps = from.split('/').slice(0, -1);
  for (const step of given.split('/').map((each) => each.trim())) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  const path = steps.join('/');
  if (!isAbsolute(given) && !isAbsolute(path)) return path;
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf(':')) + 1).trim();
}
