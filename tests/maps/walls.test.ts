// How authors mark walls and the player.
import { describe, expect, test } from 'vitest';
import { mapOf, objectLayer, properties, tileLayer } from './maps.js';
import { levelOf, open, rectanglesOf, solidNames } from './reading.js';
import { writeLevel } from '../../src/lab/level/level-file.js';
import { draftOf } from '../../src/lab/map/open-map.js';

const square = (column, more = {}) => ({ x: 16 * column, y: 16, width: 16, height: 16, ...more });
const columnsOf = (level) => rectanglesOf(level).map(([minX]) => minX);
const withTiles = (...tiles) => ({
  tilesets: [{ firstgid: 1, tiles: tiles.map((tile, id) => ({ id, ...tile })) }],
});
const ground = (rows) => tileLayer(rows, { name: 'Ground' });
const list = (text) => text.trim().split(/,\s*/);

describe('names', () => {
  const blocksAs = async (name) =>
    (await levelOf([tileLayer(['#'], { name })])).blockers.length > 0;

  test('these say solid', async () => {
    const names =
      list(`Collisions, COLLISION, house-collisions-over-player, wall_layer, innerWalls2, NPCWalls,
      collidable, Colliders, blocked, Blocking, impassable, Not walkable, unwalkable, no-walk, solids, WAlls,
      collisionlayer, treecollision, Obstacles 1, Decor obstacles, Top walls, Floor 2 walls, Colisión,
      solid decor, Walls (no shadow), barriers`);
    for (const name of names) expect([name, await blocksAs(name)]).toEqual([name, true]);
  });

  test('these do not', async () => {
    const names =
      list(`wallpaper, Wall decor, WallDecorations, no-collision, NoCollision, nocollision, non_solid,
      notsolid, collision off, walls top, wall_shadows, Background walls, Fake walls, walkable, unblocked,
      Walls no collision, consolidated, swallow, collision triggers, wall torches`);
    for (const name of names) expect([name, await blocksAs(name)]).toEqual([name, false]);
  });

  test('a group passes its word on, but not to its shadows', async () => {
    const layers = [tileLayer(['#'], { name: 'Stone' }), tileLayer(['.#'], { name: 'Shadows' })];
    expect(solidNames(await levelOf([{ type: 'group', name: 'Walls', layers }]))).toEqual([
      'Walls / Stone',
    ]);
  });
});

describe('tiles', () => {
  test.each([
    [{ isSolid: true }, true],
    [{ ge_collide: true }, true],
    [{ Collidable: 'True' }, true],
    [{ blocked: '' }, true],
    [{ walkable: false }, true],
    [{ type: 'wall' }, true],
    [{ collision: 'full' }, true],
    [{ collideUp: false, collideDown: true }, true],
    [{ collides: false }, false],
    [{ walkable: true }, false],
    [{ noCollision: false }, false],
    [{ collisionGroup: 1 }, false],
    [{ wallpaper: true }, false],
  ])('with %j, solid is %s', async (values, isSolid) => {
    const level = await levelOf([ground(['12'])], withTiles({}, properties(values)));
    expect(columnsOf(level)).toEqual(isSolid ? [1] : []);
  });

  test('the properties of Tiled 1.1 count, and an empty one is unset where others have a value', async () => {
    const tileproperties = { 1: { collides: true }, 2: { collides: '' } };
    const level = await levelOf([ground(['123'])], {
      tilesets: [{ firstgid: 1, tileproperties, tiles: { 0: { type: 'wall' } } }],
    });
    expect(columnsOf(level)).toEqual([0, 1]);
  });

  test('marked tiles outrank the name of a wall layer, and "no collision" outranks them', async () => {
    const tiles = withTiles({}, properties({ collides: true }));
    expect(rectanglesOf(await levelOf([tileLayer(['221'])], tiles))).toEqual([[0, 0, 2, 1]]);
    expect((await levelOf([tileLayer(['22'], { name: 'no collision' })], tiles)).blockers).toEqual(
      [],
    );
  });

  test('collisions that are drawn over a wall layer outrank it', async () => {
    const beside = (row) => levelOf([tileLayer(['####']), tileLayer([row], { name: 'Collision' })]);
    expect(solidNames(await beside('.###.'))).toEqual(['Collision']);
    expect(solidNames(await beside('...##'))).toEqual(['Walls', 'Collision']);
  });
});

describe('objects', () => {
  test('when some say that they are walls, the rest are not', async () => {
    const objects = [
      square(0, { name: 'wall 1' }),
      square(2, { name: 'zombie' }),
      square(4),
      square(6, { type: 'door' }),
    ];
    for (const name of ['Obstacles', 'Things'])
      expect(columnsOf(await levelOf([objectLayer(objects, { name })]))).toEqual([0, 6]);
  });

  test('but a door, or one name among many with none, does not undo a wall layer', async () => {
    const walls = (...objects) => levelOf([objectLayer(objects, { name: 'Walls' })]);
    expect(columnsOf(await walls(square(0), square(2, { name: 'door' })))).toEqual([0, 2]);
    const many = await walls(
      square(0),
      square(2),
      square(4),
      square(6, { name: 'north wall' }),
      square(8, { name: 'key' }),
    );
    expect(columnsOf(many)).toEqual([0, 2, 4, 6]);
  });
});

describe('notes', () => {
  test('say what was taken, and why', async () => {
    const { notes } = await levelOf(
      [tileLayer(['##']), ground(['2'])],
      withTiles({}, properties({ solid: true })),
    );
    expect(notes).toEqual([
      expect.stringMatching(
        /“Walls” \(2 tiles: the layer’s name.*“solid” \(1 tile: their property/,
      ),
    ]);
  });

  test('say that there are no walls, even if there are doors', async () => {
    const level = await levelOf([ground(['##']), objectLayer([square(1)], { name: 'doors' })]);
    expect([level.blockers, level.notes[0]]).toMatchObject([
      [{ gate: true }],
      expect.stringMatching(/^No walls/),
    ]);
  });
});

describe('the option solid', () => {
  const map = mapOf(
    [{ type: 'group', name: 'Town', layers: [ground(['1213'])] }, tileLayer(['....1'])],
    withTiles({}, properties({ c: '' }), { type: 'Water' }),
  );

  test('candidates are listed with their counts', async () => {
    const { candidates } = await open(map);
    expect(
      candidates.map(({ name, kind, count, isSolid }) => [name, kind, count, isSolid]),
    ).toEqual([
      ['Town / Ground', 'layer', 4, false],
      ['Walls', 'layer', 1, true],
      ['c', 'property', 1, false],
      ['Water', 'class', 1, false],
    ]);
    for (const { name, blockers } of candidates)
      expect((await open(map, { solid: [name] })).blockers).toEqual(blockers);
  });

  test.each([
    [
      ['c', 'water'],
      [1, 3],
    ],
    ['Town', [0]],
    [['Town / Ground', 'c'], [0]],
    [[], []],
  ])('%j', async (solid, columns) =>
    expect(columnsOf(await open(map, { solid }))).toEqual(columns),
  );

  test('a name that the map does not have is noted', async () => {
    expect((await open(map, { solid: ['Wals'] })).notes[0]).toMatch(
      /does not have: “Wals”.*“Walls”/,
    );
  });

  test('a saved level keeps its candidates, and takes the option too', async () => {
    const opened = await open(map);
    const { level, layers } = draftOf(opened);
    const saved = writeLevel(level, layers);
    expect(await open(saved)).toMatchObject({
      blockers: opened.blockers,
      candidates: opened.candidates,
    });
    expect(columnsOf(await open(saved, { solid: 'c' }))).toEqual([1]);
    expect([saved, writeLevel(level)].map((text) => JSON.parse(text).version)).toEqual([2, 1]);
    await expect(open(saved.replace('"layer":1', '"layer":0'))).rejects.toThrow(
      /blockers\[0\]\.layer/,
    );
  });
});

describe('the eye', () => {
  const at = (column, labels) => ({ x: 16 * column, y: 16, point: true, ...labels });

  test.each([
    [{ name: 'Player' }],
    [{ name: 'info_player_start' }],
    [{ type: 'spawn', name: 'player1' }],
    [{ type: 'Entity', name: 'player' }],
    [properties({ type: 'player' })],
    [{ name: 'Spawn Point' }],
  ])('starts at %j, and not at the first of the spawns', async (labels) => {
    const spawns = [at(1), at(2, { type: 'spawn', name: 'goblin' }), at(3, labels)];
    expect((await levelOf([objectLayer(spawns, { name: 'Spawns' })])).eye).toEqual({ x: 3, z: 1 });
  });

  test.each([
    ['shut', '#####'],
    ['open', '##.##'],
  ])(
    'otherwise starts inside the walls of a room that is %s, in a corner of the map',
    async (_, last) => {
      const walls = tileLayer(['#####', '#...#', '#...#', '#...#', last]);
      const spawns = objectLayer([at(30), at(31)], { name: 'Spawns' });
      const { eye } = await levelOf([walls, spawns], { width: 60, height: 60 });
      expect(eye).toEqual({ x: 2.5, z: 2.5 });
    },
  );

  test('and on tiles, rather than in the empty middle of a ring of rooms', async () => {
    const ring = ['1111111', '1.....1', '1.....1', '1.....1', '1111111'];
    const { eye } = await levelOf([ground(ring)], { width: 7, height: 5 });
    expect(ring[Math.floor(eye.z)][Math.floor(eye.x)]).toBe('1');
  });
});
