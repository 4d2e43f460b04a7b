// A Vite plugin. three's build is two large modules, so whatever the lab uses of it would be loaded
// with the game. Built from its source files, each class goes in the chunk that needs it.
const SHADER = /\/\* glsl \*\/`([^`]*)`/g;

/** three's own build takes out the same. Lines stay, because three finds its includes by line. */
function bare(shader) {
  return shader
    .replace(/\/\/.*|\/\*[^]*?\*\//g, '')
    .replace(/^[ \t]+/gm, '')
    .replace(/\n{2,}/g, '\n');
}

export const threeByFile = {
  name: 'three-by-file',
  apply: 'build',
  config: () => ({ resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] } }),
  transform: {
    filter: { id: /three\/src\/.*\.glsl\.js$/ },
    handler: (code) => ({
      code: code.replace(SHADER, (_, shader) => `\`${bare(shader)}\``),
      map: null,
    }),
  },
};
