import { randomUUID } from 'node:crypto';
import { Atlas } from '../../../src/bots/atlas.js';
import { HeroBot } from '../../../src/bots/hero-bot.js';
import { OnlineSession } from '../../../src/net/client/online-session.js';
import { RoomLink } from '../../../src/net/client/room-link.js';
import { TickClock } from '../../../src/session/tick-clock.js';
import { defaultTuning } from '../../../src/content/tuning.js';

let atlas;

/** The game's own client, with no screen, on a real socket. A bot plays it from its view. */
export class RemotePlayer {
  lobby;
  session;
  ending;
  drops = 0;
  frames = 0;
  corrections = [];
  onFrame = () => {};

  constructor(address, code, { key = randomUUID(), name = '', ...more } = {}) {
    this.key = key;
    this.link = new RoomLink(
      address,
      { code, key, name, ...more },
      {
        onLobby: (lobby) => this.takeLobby(lobby),
        onFrame: (bytes) => {
          this.frames++;
          this.session.receive(bytes);
          this.corrections.push(this.session.prediction.correction);
          this.onFrame(bytes);
        },
        onDrop: () => {
          this.drops++;
          this.hasDropped = true;
        },
        onEnd: (ending) => {
          this.ending = ending;
          clearInterval(this.timer);
        },
      },
    );
  }

  takeLobby(lobby) {
    const isNew = lobby.match && lobby.match !== this.lobby?.match;
    this.lobby = lobby;
    if (isNew) this.play();
    if (isNew || (this.hasDropped && lobby.match)) this.session.enter(lobby.match);
    this.hasDropped = false;
  }

  play() {
    const { squadSize, you } = this.lobby;
    const session = new OnlineSession(squadSize, you, defaultTuning(), (request) =>
      this.link.send(request),
    );
    const bot = new HeroBot((atlas ??= new Atlas(session.scenery)), 'normal', 1, you);
    const clock = new TickClock();
    let last = performance.now();
    this.session = session;
    clearInterval(this.timer);
    this.timer = setInterval(() => {
      const now = performance.now();
      for (let due = clock.advance({ seconds: (now - last) / 1000 }); due > 0; due--)
        session.tick(bot.decide(session.view));
      session.flush();
      last = now;
    }, 16);
  }

  /** As a tab that is closed: the socket ends, and the seat is not given up. */
  vanish() {
    this.link.closeRoom(false);
    this.leave();
  }

  leave() {
    clearInterval(this.timer);
    this.link.leave();
  }
}
