import GUI, { type Controller } from 'lil-gui';
import { CAMERAS, PRESET_NAMES, presetOf, type PresetName } from './view-options.js';
import { PRESETS } from '../../content/tuning.js';
import { SCENE_NAMES, type SceneName } from '../scenes/ready.js';
import { SelectionFolder } from './selection-folder.js';
import { Editor } from './editor.js';
import { addTuningValues, startingTuning } from '../panels/tuning-values.js';
import { byId } from '../../ui/dom.js';
import { LayersFolder } from '../map/layers-folder.js';
import { LevelFolder } from '../tools/level-folder.js';
import { refuse } from './messages.js';
import { shorten } from '../../data/quote.js';

export interface PanelActions {
  openScene(name: SceneName): void;
  listWork(): void;
  forgetExplored(): void;
}

/** Hides it while a model is shown. */
function forLevels<Part extends GUI | Controller>(part: Part): Part {
  part.domElement.classList.add('for-levels');
  return part;
}

/** The scene, the map's layers, the selection, the view and the tuning, as one list of controls. */
export class SidePanel {
  private readonly gui = new GUI({ container: byId('lab-controls'), title: 'Controls' });
  private readonly chosen = { scene: '', preset: 'custom' };
  private readonly storedWork: Controller;
  private readonly level: LevelFolder;
  private readonly layers: LayersFolder;
  private readonly selection: SelectionFolder;

  constructor(
    private readonly editor: Editor,
    actions: PanelActions,
  ) {
    const { gui, chosen } = this;
    const { options, tuning } = editor;
    const settle = () => editor.commit();
    gui
      .add(chosen, 'scene', [...SCENE_NAMES])
      .name('Scene')
      .onChange((name: SceneName) => actions.openScene(name));
    gui.add({ blank: () => actions.openScene('Blank') }, 'blank').name('New blank level');
    this.storedWork = gui.add({ list: () => actions.listWork() }, 'list').name('Stored work');
    this.selection = new SelectionFolder(gui.addFolder('Selected'), editor);
    this.layers = new LayersFolder(forLevels(gui.addFolder('Map layers')), editor);

    this.level = new LevelFolder(forLevels(gui.addFolder('Level')), editor);

    const fog = gui.addFolder('Fog').onChange(({ property }) => {
      // Here, since a folder hears of a change before its control does.
      if (property === 'preset') Object.assign(tuning, PRESETS[chosen.preset as PresetName]);
      settle();
    });
    fog.add(options, 'sight').name('Own sight');
    fog.add(options, 'explored').name('Explored memory');
    forLevels(fog.add(options, 'team').name('Team vision'));
    forLevels(fog.add(options, 'alliesWalk').name('Allies walk'));
    fog.add(chosen, 'preset', PRESET_NAMES).name('Preset');
    forLevels(fog.add(options, 'compare', ['off', ...PRESET_NAMES]).name('Compare with'));
    forLevels(fog.add(options, 'camera', [...CAMERAS]).name('Camera'));
    fog.add({ forget: () => actions.forgetExplored() }, 'forget').name('Forget explored ground');

    forLevels(gui.addFolder('Plots')).$children.append(byId('lab-plots'));
    const values = gui.addFolder('Tuning').onFinishChange(settle);
    addTuningValues(values, tuning, () => editor.refresh(), refuse);
    values
      .add({ reset: () => Object.assign(tuning, startingTuning()) }, 'reset')
      .name('Reset the tuning')
      .onChange(settle);
  }

  show(): void {
    const { level, tuning } = this.editor;
    this.chosen.scene = SCENE_NAMES.find((name) => name === level.name) ?? shorten(level.name);
    this.chosen.preset = presetOf(tuning);
    this.selection.show();
    this.layers.show();
    this.level.show();
    for (const controller of this.gui.controllersRecursive()) controller.updateDisplay();
  }

  countWork(count: number): void {
    this.storedWork.name(count > 0 ? `Stored work (${count})` : 'Stored work');
  }
}
