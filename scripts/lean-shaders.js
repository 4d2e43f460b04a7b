// A Vite plugin. A shader is a string, so no minifier of the user's would take its comments out.
import { readFileSync } from 'node:fs';

/** A directive needs a line of its own. All else needs a space only between two words. */
function lean(source) {
  const bare = source.replace(/\/\/.*|\/\*[^]*?\*\//g, '');
  const parts = bare.split(/^[ \t]*(#.*)$/m).map((part) => {
    if (part.startsWith('#')) return part;
    return part
      .replace(/\s+/g, ' ')
      .replace(/ ?([{}()[\],;=*/<>?:]) ?/g, '$1')
      .trim();
  });
  return `${parts.filter(Boolean).join('\n')}\n`;
}

export const leanShaders = {
  name: 'lean-shaders',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('.glsl?raw')) return undefined;
    return `export default ${JSON.stringify(lean(readFileSync(id.replace('?raw', ''), 'utf8')))};`;
  },
};
