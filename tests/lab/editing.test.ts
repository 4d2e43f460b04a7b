import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Commands } from '../../src/lab/editor/commands.js';
import { moved, NEW_THINGS, removed } from '../../src/lab/editor/edits.js';
import { ticked } from '../../src/lab/map/ticks.js';
import { explain } from '../../src/lab/editor/explain.js';
import { FIELDS } from '../../src/lab/editor/fields.js';
import { defaultOptions } from '../../src/lab/editor/view-options.js';
import { resized } from '../../src/lab/tools/level-size.js';
import { WallTool } from '../../src/lab/tools/wall-tool.js';
import { newWork } from '../../src/lab/work/work.js';
import { Editor } from '../../src/lab/editor/editor.js';
import { writeLevel } from '../../src/lab/level/level-file.js';
import { draftOf } from '../../src/lab/map/open-map.js';
import { readLevel } from '../../src/maps/level-file.js';
import { readyScene } from '../../src/lab/scenes/ready.js';
import { readNumber } from '../../src/lab/panels/typed-value.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { tileLayer } from '../maps/maps.js';
import { levelOf } from '../maps/reading.js';

const sceneOf = (name) => ({ level: readyScene(name), layers: [] });
const editorOf = (draft) =>
  new Editor(newWork(draft, defaultTuning()), defaultTuning(), defaultOptions());
const fieldOf = (name) => FIELDS.find(({ label }) => label === name);

test('undo and redo step through edits, and a drag is one step', () => {
  const editor = editorOf(sceneOf('Gates'));
  const seesHusk = () => !explain(editor.world, editor.level.enemies[0], 14).stop;
  const gate = { list: 'blockers', index: 1 };
  for (const z of [20, 25, 30]) editor.preview(moved(editor.level, gate, { x: 14, z }));
  editor.commit();
  expect(seesHusk()).toBe(true);
  editor.go(-1);
  expect([seesHusk(), editor.history.canUndo]).toEqual([false, false]);
  editor.go(1);
  expect(editor.level.blockers[1].z).toBe(30);
  editor.go(-1);
  editor.edit(removed(editor.level, gate));
  expect([seesHusk(), editor.history.canRedo]).toEqual([true, false]);
});

test('undo brings back the tuning, and the work that something else replaced', () => {
  const editor = editorOf(sceneOf('Gates'));
  const { piece } = editor.work;
  editor.tuning.rays = 64;
  editor.open(newWork(sceneOf('Maze'), { ...editor.tuning, rays: 100 }));
  const state = () => [editor.level.name, editor.tuning.rays, editor.work.piece === piece];
  expect(state()).toEqual(['Maze', 100, false]);
  editor.go(-1);
  expect(state()).toEqual(['Gates', 64, true]);
  editor.go(-1);
  expect(state()).toEqual(['Gates', 192, true]);
});

test('the digits on the way to a value leave no trace, and a value that is put back is no step', () => {
  const editor = editorOf(sceneOf('Low cover and arches'));
  editor.select({ list: 'blockers', index: 3 });
  for (const top of [1, 3]) editor.previewField(fieldOf('Top'), top);
  editor.commit();
  expect(editor.history.canUndo).toBe(false);
  for (const top of [1, 12]) editor.previewField(fieldOf('Top'), top);
  expect(editor.selected).toMatchObject({ name: 'Arch', minY: 2.3, maxY: 12 });
});

test('whatever the lab saves, it opens', async () => {
  const amount = fc.oneof(
    fc.constantFrom(0, 0.001, 0.01, 0.02, 64, 65, 360, -90, 1024, 1025, 2049, 1e21),
    fc.double({ min: -100, max: 100, noNaN: true }),
  );
  const text = fc.oneof(
    amount.map(String),
    fc.string({ unit: 'binary' }),
    fc.constant('n'.repeat(300)),
  );
  const key = fc.constantFrom(
    's',
    'S',
    'r',
    't',
    'z',
    'y',
    'Delete',
    'Escape',
    'ArrowLeft',
    'ArrowDown',
  );
  const place = fc.record({ x: amount, z: amount });
  // Any field is used, shown or not, and an edit may be left unfinished when the next one begins.
  const fieldEdit = fc.record({
    field: fc.constantFrom(...FIELDS),
    text,
    amount,
    isTyped: fc.boolean(),
  });
  const edit = fc.oneof(
    { weight: 5, arbitrary: fc.tuple(fc.constant('field'), fieldEdit) },
    { weight: 2, arbitrary: fc.tuple(fc.constant('select'), fc.integer({ min: -9, max: 9 })) },
    fc.tuple(fc.constant('key'), key),
    fc.tuple(fc.constant('add'), fc.constantFrom(...Object.keys(NEW_THINGS), 'terrace', 'ramp')),
    fc.tuple(fc.constant('wall'), place),
    fc.tuple(fc.constant('resize'), fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 2 })),
    fc.tuple(fc.constant('drag'), place),
    fc.tuple(fc.constant('tick'), fc.boolean()),
    fc.tuple(fc.constant('commit')),
  );
  const drafts = [
    sceneOf('Low cover and arches'),
    sceneOf('Terraces'),
    draftOf(await levelOf([tileLayer(['#.#'])])),
  ];

  function valueFor(level, { field: { control }, text, amount, isTyped }) {
    if (control.kind === 'number')
      return isTyped ? readNumber(text, control.rule(level)).value : amount;
    if (control.kind === 'choice') return control.choices[text.length % control.choices.length];
    return control.kind === 'flag' ? isTyped : text;
  }

  fc.assert(
    fc.property(fc.nat(2), fc.array(edit, { minLength: 30, maxLength: 40 }), (draft, edits) => {
      const editor = editorOf(drafts[draft]);
      const commands = new Commands(editor, { focus: editor.level.eye });
      const walls = new WallTool(editor);
      const hands = {
        wall: (to) => walls.use({ ...to, reach: 1 }),
        resize([width, depth]) {
          editor.selection = undefined;
          editor.edit(resized(editor.level, width, depth).level);
        },
        field(given) {
          const value = valueFor(editor.level, given);
          if (value !== undefined) editor.previewField(given.field, value);
        },
        select: (by) => commands.selectNext(by),
        key: (key) => commands.press({ key, ctrlKey: /^[zy]$/.test(key), shiftKey: key === 'S' }),
        add: (kind) => commands.add(kind),
        drag: (to) => editor.selection && editor.preview(moved(editor.level, editor.selection, to)),
        tick: (isOn) =>
          editor.draft.layers.length > 0 && editor.commit(ticked(editor.draft, 0, isOn)),
        commit: () => editor.commit(),
      };
      for (const [hand, given] of edits) {
        hands[hand](given);
        const saved = writeLevel(editor.level);
        expect(JSON.parse(writeLevel(readLevel(JSON.parse(saved))))).toEqual(JSON.parse(saved));
      }
      const units = [editor.level.eye, ...editor.level.enemies, ...editor.level.allies];
      expect(units.filter((unit) => 'name' in unit)).toEqual([]);
    }),
    { seed: 10, numRuns: 30 },
  );
});
