// What the library promises to programs, read from its built declarations.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const PUBLIC = [
  'fog/index',
  'fog/types',
  'fog/sight/sight-world',
  'fog/senses/senses',
  'fog/senses/types',
  'fog/explored/explored-map',
  'fog/explored/explored-settings',
  'fog/team/team-vision',
  'fog/team/team-viewer',
  'fog/team/team-grid',
  'fog/team/team-layout',
  'fog/team/cell-codec',
  'fog-three/index',
  'fog-three/fog-overlay',
  'fog-three/settings',
  'fog-three/sources',
  'fog-three/height-layer',
  'fog-three/layers',
  'fog-three/blockers/from-bounds',
  'fog-three/blockers/from-meshes',
  'fog-three/surface/patches',
  'fog-three/surface/surface-fog-base',
  'fog-three/webgl/surface-fog',
  'fog-three/webgpu/index',
  'fog-three/webgpu/surface-fog',
  'maps/index',
  'maps/read-map',
  'maps/types',
];

/** `types` is the folder of declarations. */
export function publicSurfaceIn(types) {
  const texts = PUBLIC.map((name) =>
    readFileSync(join(types, `${name}.d.ts`), 'utf8').replace(/\/\*\*[^]*?\*\//g, ''),
  );
  const indexes = texts.filter((_, index) => PUBLIC[index].endsWith('index')).join('');
  const isPromised = (name) =>
    new RegExp(`\\b${name}\\b`).test(indexes) || /Blocker|FogBase|^Map|FileBytes/.test(name);
  const declarations = texts.flatMap((text) => [
    ...text.matchAll(
      /^(?:export )?(?:declare )?(?:abstract )?(?:class|interface|type|function) (\w+)(?:.*\{$[^]*?^\}(?! \|)|.*;)/gm,
    ),
  ]);
  const lines = declarations
    .filter(([, name]) => isPromised(name))
    .flatMap(([text]) => text.split('\n'));
  return indexes + lines.filter((line) => !/^\s*(private|$)/.test(line)).join('\n');
}
