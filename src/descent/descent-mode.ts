// How descents begin, go on and end. This file and all that it imports are loaded on demand.
import { changeAddress } from '../app/address.js';
import type { App } from '../app/app.js';
import { type Exit, exitToTitle } from '../app/games/game.js';
import type { Arrival } from '../app/screen-machine.js';
import { loadBehindCard } from '../app/screens/transition.js';
import { generateFloor } from '../content/descent/generate.js';
import type { ActorKind } from '../protocol/player-view.js';
import { DescentStore } from '../saves/descent/descent-store.js';
import { resultOf } from '../saves/descent/records.js';
import { FLOORS, type SavedDescent } from '../saves/descent/run-format.js';
import { dayOf } from '../saves/descent/seeds.js';
import { SaveError } from '../saves/save-format.js';
import { Descent, type DescentStart } from '../session/descent/descent.js';
import { DescentAutosave } from './descent-autosave.js';
import { DescentGame } from './descent-game.js';
import { lossBy, readPart, storedPart, storePart } from './file-part.js';
import { gateScreen } from './gate-screen.js';
import { freshSeed, readLink } from './links.js';
import { mountDescent } from './markup.js';
import { recapScreen } from './recap-screen.js';
import { relicScreen } from './relic-screen.js';
import { timeOf } from './words.js';

const LINKED = 'One life. A link is not saved, but you can keep this run from the pause menu.';

const causeOf = (error: unknown) =>
  error instanceof SaveError ? error.message : 'It could not be read.';

/** Shows or hides the buttons that keep a run which an address opened. */
const offerToKeep = (canKeep: boolean) => document.body.classList.toggle('in-linked-run', canKeep);

export class DescentMode {
  readonly store = new DescentStore(() => localStorage, freshSeed());
  readonly autosave: DescentAutosave;
  /** The kinds of enemy that have been introduced since the page was opened. */
  readonly metKinds = new Set<ActorKind>();

  constructor(private readonly app: App) {
    this.autosave = new DescentAutosave(app, this.store);
    mountDescent();
  }

  openToday(): void {
    this.app.screens.open('descent', gateScreen(this.app, this, true));
  }

  openFresh(): void {
    this.app.screens.open('descent', gateScreen(this.app, this, false));
  }

  /** It is not stored unless the player asks. */
  openAddress(): void {
    const { screens, presenter, hud } = this.app;
    const link = readLink(location.search, dayOf(Date.now()));
    if ('problem' in link) return screens.go('title', undefined, { notice: link.problem });
    const run = this.newRun(link);
    const game = new DescentGame(this.app, this, run, presenter.load(run.session));
    offerToKeep(run.firstFloor === 1);
    if (new URLSearchParams(location.search).has('review')) return screens.go('review', game);
    if (run.firstFloor === 1) hud.say(LINKED);
    screens.go('play', game);
  }

  begin(seed: string): Promise<void> {
    return this.askToReplace(() => {
      const run = this.newRun({ seed });
      this.keepInstead(run);
      return this.goOn(run);
    });
  }

  async resume(): Promise<void> {
    const { screens, tuning } = this.app;
    let run: Descent;
    try {
      const saved = this.store.read('run');
      if (!saved) return screens.go('title', undefined, { notice: 'That descent is over.' });
      offerToKeep(false);
      if (!saved.stage) {
        this.store.claim();
        return this.showEnd(saved, true);
      }
      run = new Descent(generateFloor, tuning, saved);
    } catch (error) {
      return this.offerToDiscard(error);
    }
    this.autosave.keep(run);
    await this.goOn(run);
  }

  /** Stores the run, and shows what comes next in it: a floor, the relics or its end. */
  async goOn(run: Descent, arrival?: Arrival): Promise<void> {
    const { app, autosave } = this;
    const { outcome, session, floor } = run;
    const isKept = autosave.isKeeping(run);
    if (outcome === 'dead' || outcome === 'won') {
      if (autosave.putAway()) this.showEnd(run.save(), isKept, arrival);
      return;
    }
    if (!autosave.save()) return;
    if (outcome === 'choosing') return app.screens.go('relics', relicScreen(this, run), arrival);
    const par = floor < FLOORS ? ` · Par ${timeOf(session.tally().parTicks)}` : '';
    const kicker = `Floor ${floor} of ${FLOORS}${par}`;
    const stage = await loadBehindCard(app, session, kicker);
    if (stage) app.interruptions.beginPlay(new DescentGame(app, this, run, stage));
  }

  exitFrom(run: Descent): Exit {
    const exit = exitToTitle(this.app);
    return this.autosave.isKeeping(run) ? exit : { ...exit, label: 'Quit without saving' };
  }

  /** Makes a run that an address opened the stored one. */
  async keepLinked(run: Descent, goOn: () => void | Promise<void>): Promise<void> {
    if (this.autosave.isKeeping(run)) return;
    await this.askToReplace(async () => {
      this.keepInstead(run);
      await goOn();
      this.app.hud.say('This run is now saved as you play.');
    });
  }

  /** As `keepLinked`, for a run that is over. The stored one is left as it is. */
  keepResult(run: SavedDescent): void {
    this.store.record(run);
    this.store.keepAsLast(run);
    this.autosave.showTrouble();
    offerToKeep(false);
  }

  showLastRun(): void {
    const { app } = this;
    try {
      const run = this.store.read('lastRun');
      offerToKeep(false);
      if (run) app.screens.open('recap', recapScreen(app, this, run));
    } catch (error) {
      app.menus.tell(`The last run cannot be shown. ${causeOf(error)}`);
    }
  }

  /** What goes into an exported file, if anything, and notes on what is too damaged to. */
  exportPart(): { part: object | undefined; notes: string[] } {
    this.autosave.save();
    const { part, notes } = storedPart(this.store);
    return { part: part.run || part.records ? part : undefined, notes };
  }

  /** Nothing changes until `apply`. It is undefined if the file's part holds nothing sound. */
  planImport(data: unknown): { warnings: string[]; apply: (() => void) | undefined } {
    const { store, autosave } = this;
    const { part, notes } = readPart(data);
    autosave.save();
    const apply = () => {
      if (part.run) autosave.putAway();
      storePart(part, store);
      autosave.showTrouble();
    };
    const warnings = [lossBy(part, store), ...notes].filter(Boolean);
    return { warnings, apply: part.run || part.records ? apply : undefined };
  }

  private newRun(start: DescentStart): Descent {
    const day = start.seed === dayOf(Date.now()) ? start.seed : undefined;
    return new Descent(generateFloor, this.app.tuning, { ...start, day });
  }

  /** The stored run is given up even if it has this seed, or beginning again would undo a bad start. */
  private keepInstead(run: Descent): void {
    const old = this.store.readIfSound();
    if (old) this.store.record(old);
    this.store.replace(run.save());
    this.autosave.keep(run);
    offerToKeep(false);
    // Else a reload would open the address again, and not the title with this run.
    if (location.search.includes('descent'))
      changeAddress({ descent: undefined, floor: undefined, gen: undefined });
  }

  private showEnd(run: SavedDescent, isKept: boolean, arrival?: Arrival): void {
    if (isKept) {
      this.store.discard();
      this.keepResult(run);
    }
    this.app.screens.go('recap', recapScreen(this.app, this, run), arrival);
  }

  /** Asks first, if there is a run to lose. */
  private async askToReplace(onAgree: () => Promise<void>): Promise<void> {
    const stored = this.store.readIfSound();
    if (!this.store.has('run') || (stored && !stored.stage)) return onAgree();
    this.app.screens.open('confirm', {
      question: 'Give up your stored descent?',
      loss: stored
        ? `Your run of “${stored.seed}” ends on floor ${resultOf(stored).depth}, and that is its result.`
        : 'It cannot be opened, and this one takes its place.',
      agree: 'Give it up',
      onAgree,
    });
  }

  private offerToDiscard(error: unknown): void {
    const { screens } = this.app;
    screens.open('confirm', {
      question: 'The stored descent cannot be opened',
      loss: `${causeOf(error)} Your campaign and your records are not harmed.`,
      agree: 'Discard it',
      onAgree: async () => {
        // Another tab may have begun a sound one meanwhile.
        if (!(error instanceof SaveError && this.store.readIfSound())) this.store.discard();
        screens.go('title', undefined);
      },
    });
  }
}
