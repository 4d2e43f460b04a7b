import './map.css';
import markup from './map.html?raw';
import type { Tuning } from '../../content/tuning.js';
import { FileError } from '../../data/json-text.js';
import { quote } from '../../data/quote.js';
import { byId } from '../../ui/dom.js';
import { ArtLoader } from '../art/art-loader.js';
import type { GroundArt } from '../art/ground-art.js';
import { Editor } from '../editor/editor.js';
import { attempt, tellUser } from '../editor/messages.js';
import type { ViewOptions } from '../editor/view-options.js';
import type { Draft } from '../level/draft.js';
import { draftOf, openMap, presetIn } from './open-map.js';
import { readPreset } from '../panels/preset-file.js';
import { readyScene, type SceneName } from '../scenes/ready.js';
import type { StoredWork } from '../work/work-store.js';
import { hasSameValues, newWork, type Work } from '../work/work.js';
import { isModel, isPicture, type FileSet } from './files/file-set.js';
import { droppedIn, gather, mapsIn, type Given } from './files/gather.js';
import { lateFilesFor, type LateFiles } from './late-files.js';
import { takeLink, unpackLevel } from './link.js';
import { chooseMap } from './map-choice.js';
import { missingLines, namesOf, openedLines } from './reports.js';

const NO_MAP =
  'No map was found. The lab opens Tiled and VTT maps, levels, presets, 3D models and heightmaps.';
/** Blockers to a square unit, from which a level's rooms are hidden unless it is seen from above. */
const DENSE = 0.03;

function isDense({ level, layers }: Draft): boolean {
  return layers.length > 0 || level.blockers.length > DENSE * level.width * level.depth;
}

/** A picture is a heightmap, or like the others a part of a model that came late. */
const isFor3d = (path: string) => isModel(path) || isPicture(path) || /\.(bin|mtl)$/i.test(path);

/** Among files with no map. One JSON file among others may be a preset, or a broken map. */
function mainFileOf({ files }: FileSet): string {
  const paths = [...files.keys()];
  const texts = paths.filter((path) => /\.json$/i.test(path));
  if (paths.length === 1 || (paths.length > 0 && paths.every(isFor3d))) return paths[0];
  if (texts.length !== 1) throw new FileError(NO_MAP);
  return texts[0];
}

/** A warning about art comes just after the notes on its map, and must not take their place. */
const shownLines = () => [...byId('lab-lines').children].map((line) => line.textContent);

/** Opens other work in place of the present: a scene, stored work, files, or what a link carries. */
export class Opener {
  /** Takes a 3D model or a heightmap, with the files that came with it, by their paths. */
  onModel: (mainPath: string, files: ReadonlyMap<string, Blob>) => void = () => {};
  /** After a level has opened. */
  onLevel = () => {};
  /** For a link that starts in Play. */
  onPlay = () => {};
  private readonly artLoader = new ArtLoader(
    () => this.editor.refresh(),
    (warning) => tellUser([warning, ...shownLines()], true),
  );
  /** Reading takes time. Only what was asked for last may open. */
  private latest = {};

  /** `onMap` is called when a map has brought layers to tick. */
  constructor(
    private readonly editor: Editor,
    private readonly onMap: () => void,
  ) {
    byId('lab').insertAdjacentHTML('beforeend', markup);
    byId('lab-text').after(byId('lab-share'));
    for (const picker of ['lab-picker', 'lab-folder-picker'].map(byId) as HTMLInputElement[]) {
      picker.multiple = true;
      picker.addEventListener('change', () => {
        this.openFiles([...(picker.files ?? [])]);
        // Else picking the same file again, once corrected, would do nothing.
        picker.value = '';
      });
    }
    const isShown = () => document.body.dataset.screen === 'lab';
    window.addEventListener('dragover', (event) => event.preventDefault());
    window.addEventListener('drop', (event) => {
      event.preventDefault();
      if (event.dataTransfer && isShown()) this.openFiles(droppedIn(event.dataTransfer));
    });
    window.addEventListener('hashchange', () => isShown() && this.openLink());
  }

  /** The open map's art, if it is ready and wanted. The editor is refreshed when it changes. */
  get art(): GroundArt | undefined {
    const art = this.artLoader.artOf(this.editor.draft.source);
    return this.editor.options.art ? art : undefined;
  }

  pickFile(): void {
    byId('lab-picker').click();
  }

  openScene(name: SceneName): void {
    const { editor } = this;
    const level = readyScene(name);
    const team = editor.options.team || level.allies.length > 1;
    const work = newWork({ level, layers: [] }, editor.tuning, true);
    tellUser(this.open(work, { team, fromAbove: false }));
  }

  openStored({ work, options }: StoredWork): void {
    tellUser(this.open(work, { fromAbove: false, ...(options as Partial<ViewOptions>) }));
  }

  openLink(): void {
    const { tuning, level, startsPlay } = takeLink();
    if (level !== null) {
      void attempt('This link cannot be opened.', async () => {
        const draft = await unpackLevel(level);
        const values = { ...this.editor.tuning, ...(tuning !== null && readPreset(tuning)) };
        const kept = this.open(newWork(draft, values), { fromAbove: isDense(draft) });
        tellUser([`Opened ${quote(draft.level.name)} from the link. Play starts it.`, ...kept]);
        if (startsPlay) this.onPlay();
      });
    } else if (tuning !== null) {
      void attempt('The tuning in this link cannot be read.', () =>
        this.retune(readPreset(tuning), 'the link'),
      );
    }
  }

  /** Returns the words that say where the last work went, if there was any. */
  private open(work: Work, options?: Partial<ViewOptions>): string[] {
    this.latest = {};
    const { isReadyScene, draft } = this.editor.open(work, options);
    this.onLevel();
    if (isReadyScene) return [];
    return [
      `Your work on ${quote(draft.level.name)} is kept under Controls → Stored work. Undo also brings it back.`,
    ];
  }

  private retune(values: Partial<Tuning>, source: string): void {
    const { draft, tuning } = this.editor;
    const retuned = { ...tuning, ...values };
    const kept = hasSameValues(retuned, tuning) ? [] : this.open(newWork(draft, retuned));
    tellUser([`The tuning is now that of ${source}.`, ...kept]);
  }

  private openFiles(givens: Given[]): void {
    if (givens.length === 0) return;
    const turn = (this.latest = {});
    const isWanted = () => turn === this.latest;
    const [{ name, webkitRelativePath }] = givens as Partial<File>[];
    const folder = webkitRelativePath?.split('/')[0];
    const what = folder || givens.length === 1 ? quote(folder || name || '') : 'These files';
    tellUser(['Opening…']);
    (byId('lab-choice') as HTMLDialogElement).close('');
    void attempt(`${what} cannot be opened.`, async () => {
      const given = await gather(givens);
      const maps = await mapsIn(given);
      const { source } = this.editor.draft;
      const late = source && (await lateFilesFor(source, given, maps));
      if (!isWanted()) return;
      if (late && source === this.editor.draft.source) return this.takeLate(late);
      tellUser([]);
      const path = maps.length > 1 ? await chooseMap(maps) : (maps.at(0) ?? mainFileOf(given));
      if (!isWanted()) return;
      await attempt(`${namesOf([path])} cannot be opened.`, () =>
        this.openFile(path, given, isWanted),
      );
    });
  }

  private async openFile(path: string, given: FileSet, isWanted: () => boolean): Promise<void> {
    const file = given.files.get(path);
    if (!file) return;
    if (isFor3d(path)) return this.onModel(path, given.files);
    tellUser([`Opening ${namesOf([path])}…`]);
    const preset = await presetIn(file);
    if (preset) return this.retune(preset, namesOf([path]));
    const { map, source } = await openMap(path, file, given);
    if (!isWanted()) return;
    const draft = draftOf(map, source);
    const fromAbove = isDense(draft) || source.hasArt;
    this.artLoader.offer(source, map);
    const kept = this.open(newWork(draft, this.editor.tuning), { fromAbove, art: true });
    if (draft.layers.length > 0) this.onMap();
    tellUser([...openedLines(draft, source), ...kept]);
  }

  /** It is one more step to undo, in the same piece of work. */
  private takeLate(late: LateFiles): void {
    const { map, source } = late.opened;
    const draft = late.addTo(this.editor.draft);
    this.artLoader.offer(source, map);
    this.editor.selection = undefined;
    this.editor.commit(draft);
    this.onLevel();
    tellUser([`The map now uses ${namesOf(late.taken)}.`, ...missingLines(source)]);
  }
}
