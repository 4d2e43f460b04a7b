import { defaultTuning } from '../../content/tuning.js';
import { hasCoarsePointer } from '../../input/controls.js';
import { OnlineSession } from '../../net/client/online-session.js';
import { teamOfSeat, type ClientRequest, type LobbyState } from '../../net/wire/messages.js';
import { namesOfSeats } from '../../net/wire/names.js';
import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { byId, fill } from '../../ui/dom.js';
import { NameTags } from '../../ui/online/name-tags.js';
import { fieldOf } from '../../world/level.js';
import type { App } from '../app.js';
import type { Exit, Game } from '../games/game.js';
import { loadBehindCard } from '../screens/transition.js';
import type { Stage } from '../stage.js';
import { ExploredStore } from './explored-store.js';

/** Corrections are summed up over this many frames: five seconds. */
const CORRECTION_FRAMES = 100;
/** A look at the map or the inventory counts as a pause once it is this long. */
const GLANCE_TICKS = 5 * TICKS_PER_SECOND;
/** After this long with the stage built, the card says why it stays, and offers a way out. */
const WAITING_MS = 600;

/** What a match needs of its room. */
export interface MatchRoom {
  readonly exit: Exit;
  send(request: ClientRequest): void;
  /** Opens the list of players over the pause menu. */
  showPlayers(): void;
  /** Called once, as play begins. */
  onPlay(): void;
}

/** One match of a room, for one seat: from its card to its last frame. */
export class OnlineMatch {
  readonly id: string;
  readonly seat: number;
  readonly explored: ExploredStore;
  /** World units by which the hero's predicted place was out, for each of the latest frames. */
  readonly corrections: number[] = [];
  private readonly session: OnlineSession;
  /** Undefined until the stage is built. */
  private game: Game | undefined;
  private isPaused = false;
  private glanceTicks = 0;

  constructor(
    private readonly app: App,
    private readonly room: MatchRoom,
    { match, you, squadSize }: LobbyState,
  ) {
    const tuning = defaultTuning(hasCoarsePointer());
    this.id = match;
    this.seat = you;
    this.session = new OnlineSession(squadSize, you, tuning, (request) => room.send(request));
    this.explored = new ExploredStore(match, teamOfSeat(you), this.session.memory.explored);
  }

  async load(): Promise<void> {
    const { app, room } = this;
    const leave = () => room.exit.leave();
    byId('card-exit').hidden = true;
    const actions = { back: leave, quit: leave };
    const stage = await loadBehindCard(app, this.session, 'Online skirmish', actions);
    if (!stage) return;
    const card = app.screens.current;
    this.game = this.gameOn(stage);
    this.enter();
    setTimeout(() => {
      if (app.screens.current !== card) return;
      fill('next-kicker', 'Waiting for the others…');
      byId('card-exit').hidden = false;
    }, WAITING_MS);
  }

  /** Asks for frames, if the stage is built. Call again on each new connection. */
  enter(): void {
    if (!this.game) return;
    this.session.enter(this.id);
    if (this.isPaused) this.room.send({ type: 'pause', isPaused: true });
  }

  /** Nothing moves until frames come again. */
  freeze(): void {
    this.session.isLive = false;
  }

  takeNames({ seats }: LobbyState): void {
    const { roster } = fieldOf(this.session.scenery);
    namesOfSeats(seats).forEach((name, seat) => (roster[seat].name = name));
  }

  takeFrame(bytes: Uint8Array): void {
    const { session, game, corrections, app } = this;
    if (!game) return;
    const wasLive = session.isLive;
    session.receive(bytes);
    // What a stand-in does cannot be predicted.
    if (!this.isPaused) corrections.push(session.prediction.correction);
    if (corrections.length > CORRECTION_FRAMES) corrections.shift();
    if (!wasLive) game.stage.showAfresh();
    if (app.screens.name !== 'transition') return;
    app.interruptions.beginPlay(game);
    this.room.onPlay();
  }

  /** The result does not follow from here, but from the host's lobby. */
  private gameOn(stage: Stage): Game {
    const { app, room, session } = this;
    const { roster } = fieldOf(session.scenery);
    const tags = new NameTags((heroId) => roster[session.heroIds.indexOf(heroId)].name);
    return {
      stage,
      exit: room.exit,
      actions: { room: () => room.showPlayers() },
      onScreen: () => this.followScreen(0),
      onDrawn: () => tags.draw(session.view, stage.view),
      tick: (command) => {
        app.presenter.tick(stage, command);
        this.followScreen(1);
      },
    };
  }

  /** A bot has the hero while a menu covers the field. */
  private followScreen(ticks: number): void {
    const { name } = this.app.screens;
    const isGlance = !this.isPaused && (name === 'map' || name === 'inventory');
    this.glanceTicks = isGlance ? this.glanceTicks + ticks : 0;
    const isPaused = isGlance ? this.glanceTicks > GLANCE_TICKS : name !== 'play';
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.room.send({ type: 'pause', isPaused });
  }
}
