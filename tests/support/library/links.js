// The links in a folder's Markdown files.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

const proseOf = (path) => readFileSync(path, 'utf8').replace(/^ *```[^]*?^ *```/gm, '');

/** As GitHub makes them from headings. */
const anchorsOf = (path) =>
  [...proseOf(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );

/** Every link and image but those to other sites, and whether it leads to something in the folder. */
export function linksIn(folder) {
  const pages = readdirSync(folder, { recursive: true }).filter(
    (name) => name.endsWith('.md') && !name.startsWith('dist'),
  );
  return pages.flatMap((page) => {
    const from = join(folder, page);
    const prose = proseOf(from).replace(/`[^`\n]*`/g, '');
    return [...prose.matchAll(/(?:\]\(|^\[.+\]: |(?:href|src)=")([^\s)"]+)/gm)]
      .map(([, target]) => target)
      .filter((target) => !/^[a-z]+:/.test(target))
      .map((target) => {
        const [file, anchor] = target.split('#');
        const to = file ? join(dirname(from), file) : from;
        const isPacked = existsSync(to) && !relative(folder, to).startsWith('..');
        return { page, target, isFound: isPacked && (!anchor || anchorsOf(to).includes(anchor)) };
      });
  });
}
