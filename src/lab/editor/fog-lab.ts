import fnv1a from '@sindresorhus/fnv1a';
import { Vector3, type WebGLRenderer } from 'three';
import './editor.css';
import './side-panel.css';
import markup from './editor.html?raw';
import { type Addition, Commands } from './commands.js';
import { Frames } from './frames.js';
import { Toolbox } from '../tools/toolbox.js';
import type { Frame } from '../../view/frame.js';
import { Gestures } from './gestures.js';
import { Handles } from '../drawing/handles.js';
import { LabView } from '../drawing/lab-view.js';
import type { Level } from '../../world/level.js';
import { blockerAt } from './edits.js';
import { Probe } from './probe.js';
import { readyScene } from '../scenes/ready.js';
import { SidePanel } from './side-panel.js';
import type { Tuning } from '../../content/tuning.js';
import { Editor } from './editor.js';
import { attempt, tellUser } from './messages.js';
import { byId, fill } from '../../ui/dom.js';
import { counted } from '../../data/json-text.js';
import { defaultOptions, idleTuningNote, isFogged, presetOf } from './view-options.js';
import { offerCode, offerLink, offerText, saveLevel } from '../map/sharing.js';
import { MOST_ALLIES, playable } from '../level/playable.js';
import { writeLevel } from '../level/level-file.js';
import { ModelSlot } from '../model/model-slot.js';
import { Opener } from '../map/opener.js';
import { newWork, type Work } from '../work/work.js';
import { WorkList } from '../work/work-list.js';
import { WorkStore } from '../work/work-store.js';
import { shorten } from '../../data/quote.js';

export interface LabHost {
  /** The lab changes it in place, and play then uses it. */
  tuning: Tuning;
  /** With the clock stopped, only `step` moves anything. */
  hasClock: boolean;
  /** Has `draw` called, with this much time gone by. */
  drawFrame(seconds: number): void;
  play(level: Level, note: string): void;
}

/** Other work has its own eye, unless it is only a new tuning. A map's late tileset may move the eye. */
function startsElsewhere(last: Work, next: Work): boolean {
  const isOther = last.piece !== next.piece || last.draft.source?.id !== next.draft.source?.id;
  return isOther && last.draft.level.eye !== next.draft.level.eye;
}

/** The fog lab: wires its parts to one editor, and draws only when something has changed. */
export class FogLab {
  private readonly view: LabView;
  private readonly probe: Probe;
  private readonly commands: Commands;
  private readonly opener: Opener;
  private readonly model: ModelSlot;
  private readonly toolbox: Toolbox;
  private readonly frames = new Frames(
    (seconds) => this.host.drawFrame(seconds),
    (isEasing) => this.isMoving(isEasing),
  );

  static async open(host: LabHost): Promise<FogLab> {
    document.body.insertAdjacentHTML('beforeend', markup);
    const store = new WorkStore((warning) => tellUser([warning], true));
    const { work, options } = await store.resume({
      work: newWork({ level: readyScene('Pillars'), layers: [] }, host.tuning, true),
      options: defaultOptions(),
    });
    const editor = new Editor(work, host.tuning, { ...defaultOptions(), ...options });
    return new FogLab(host, editor, store);
  }

  private constructor(
    private readonly host: LabHost,
    private readonly editor: Editor,
    store: WorkStore,
  ) {
    const surface = byId('lab-view');
    const view = new LabView(surface, editor.tuning, editor.options);
    const handles = new Handles(editor, view);
    const opener = new Opener(editor, () => this.showPanel(true));
    const workList = new WorkList(store, (stored) => opener.openStored(stored));
    const panel = new SidePanel(editor, {
      openScene: (name) => opener.openScene(name),
      listWork: () => void workList.show(),
      forgetExplored: () => {
        this.model.shown?.forgetExplored();
        editor.forgetExplored();
      },
    });
    this.view = view;
    this.toolbox = new Toolbox(editor, view);
    this.probe = new Probe(editor, view, this.toolbox);
    this.commands = new Commands(editor, view.camera);
    this.opener = opener;
    this.model = new ModelSlot(editor);
    opener.onModel = (mainPath, files) => {
      this.toolbox.take(undefined);
      void this.model.open(mainPath, files);
    };
    opener.onLevel = () => this.model.closeForLevel();
    opener.onPlay = () => this.play();
    editor.onSettled = () => void store.save(editor.work, editor.options);
    store.onChange = () => void store.list().then(({ length }) => panel.countWork(length));
    store.onChange();
    new Gestures(surface, editor, view, this.toolbox, (pointed) => {
      this.probe.point(pointed);
      this.probe.show();
      this.frames.ask();
    });
    let last = editor.work;
    editor.onChange = () => {
      if (startsElsewhere(last, editor.work)) this.lookAtEye();
      last = editor.work;
      this.showState();
      panel.show();
      if (this.model.shown) this.model.shown.show();
      else {
        view.follow(editor.world, opener.art);
        view.selected.show(editor.world, editor.selected);
        for (const part of [handles, this.toolbox, this.probe]) part.show();
      }
      this.frames.askAfterChange();
    };
    this.lookAtEye();
    this.listen();
    editor.refresh();
    new ResizeObserver(() => editor.onChange()).observe(surface);
  }

  get isFogged(): boolean {
    return isFogged(this.editor.options);
  }

  /** What `window.duskward` answers while the lab is shown. */
  readonly hooks = {
    hash: () => fnv1a(writeLevel(this.editor.level), { size: 64 }).toString(16),
    player: () => {
      const { x, y, z } = this.model.shown?.eye ?? this.editor.world.feetAt(this.editor.level.eye);
      return { x, y, z, health: 0 };
    },
    explored: (x: number, z: number) => (this.model.shown ?? this.editor.world).explored.at(x, z),
    toScreen: (x: number, y: number, z: number) =>
      this.model.shown?.toScreen(new Vector3(x, y, z)) ?? this.view.toScreen(x, y, z),
  };

  draw(renderer: WebGLRenderer, frame: Frame): void {
    if (this.model.shown) return this.model.shown.draw(renderer, frame.seconds);
    const { world, options } = this.editor;
    if (options.alliesWalk && frame.seconds > 0) {
      world.walk(frame.seconds);
      world.look(options);
      this.probe.showCard();
    }
    this.view.draw(renderer, frame);
  }

  /** Call once the lab is on the screen, at first and after play. */
  show(): void {
    this.editor.commit();
    this.opener.openLink();
  }

  keepTuning(): void {
    this.editor.commit();
  }

  private lookAtEye(): void {
    this.view.camera.centreOn(this.editor.level.eye);
    this.editor.selection = undefined;
    this.probe.point(undefined);
    this.toolbox.take(undefined);
  }

  private showPanel(isOpen: boolean): void {
    byId('lab-panel').hidden = !isOpen;
    byId('lab-panel-button').ariaExpanded = String(isOpen);
  }

  private showState(): void {
    const { level, history, selection, options, tuning } = this.editor;
    const blocker = blockerAt(level, selection);
    const enable = (id: string, isEnabled: boolean) =>
      byId(id).toggleAttribute('disabled', !isEnabled);
    enable('lab-undo', history.canUndo);
    enable('lab-redo', history.canRedo);
    byId('lab-selected').hidden = !selection || selection.list === 'eye';
    byId('lab-toggle').hidden = !blocker;
    byId('lab-toggle').textContent = blocker?.active ? 'Switch off' : 'Switch on';
    fill('lab-count', `${shorten(level.name)} · blockers: ${counted(level.blockers.length)}`);
    fill('lab-first-preset', presetOf(tuning));
    fill('lab-second-preset', options.compare);
    fill('lab-idle-tuning', idleTuningNote(options));
  }

  private listen(): void {
    const { editor, commands, model, toolbox } = this;

    const actions: Record<string, () => void> = {
      undo: () => toolbox.undoCorner() || editor.go(-1),
      new: () => this.opener.openScene('Blank'),
      redo: () => editor.go(1),
      toggle: () => commands.toggle(),
      remove: () => commands.remove(),
      open: () => this.opener.pickFile(),
      save: () => saveLevel(editor.work),
      link: () => offerLink(editor.work),
      code: () => {
        if (model.shown) void offerText('This model and tuning as code', model.shown.code());
        else offerCode(editor.work);
      },
      leave: () => model.close(),
      play: () => this.play(),
      panel: () => this.showPanel(byId('lab-panel').hidden !== false),
      dismiss: () => tellUser([]),
    };
    byId('lab').addEventListener('click', ({ target }) => {
      const {
        lab,
        add,
        tool,
        model: ofModel,
      } = (target as Element).closest('button')?.dataset ?? {};
      if (lab) actions[lab]();
      if (ofModel) model.shown?.act(ofModel);
      if (tool) toolbox.act(tool);
      if (!add) return;
      toolbox.take(undefined);
      void attempt('It cannot be added.', () => commands.add(add as Addition));
    });
    // What was typed belongs to the thing that is selected now, so it is finished before a press
    // selects another. Browsers move the focus only after the press, and by touch not at all.
    byId('lab').addEventListener(
      'pointerdown',
      ({ target }) => {
        const field = document.querySelector<HTMLElement>('#lab-panel input:focus');
        if (!byId('lab-panel').contains(target as Node)) field?.blur();
      },
      { capture: true },
    );
    document.addEventListener('visibilitychange', () => editor.commit());
    window.addEventListener(
      'keydown',
      (event) => {
        const isTyping = (event.target as Element).matches(
          'input:not([type=checkbox]), select, body:has(dialog[open]), dialog *',
        );
        if (document.body.dataset.screen !== 'lab' || isTyping) return;
        const takers = model.shown ? [model.shown] : [toolbox, commands];
        if (takers.some((taker) => taker.press(event))) event.preventDefault();
      },
      { capture: true },
    );
    this.showPanel(matchMedia('(min-width: 800px)').matches);
  }

  private play(): void {
    const { level, isWhole } = playable(this.editor.level);
    this.host.play(
      level,
      isWhole ? '' : `Your squad is the ${MOST_ALLIES} allies nearest to the eye.`,
    );
  }

  private isMoving(isEasing: boolean): boolean {
    const { alliesWalk, team } = this.editor.options;
    const isShown = document.body.dataset.screen === 'lab' && !this.model.shown;
    return this.host.hasClock && isShown && (alliesWalk || (team && isEasing));
  }
}
