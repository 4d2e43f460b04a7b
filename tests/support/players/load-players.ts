// Players for the online benchmark.
import { randomUUID } from 'node:crypto';
import { onlineField } from '../../../src/content/stages/watchfield.js';
import { HostedMatch } from '../../../src/net/host/hosted-match.js';
import { RoomLink } from '../../../src/net/client/room-link.js';
import { ONLINE, packCommand } from '../../../src/net/wire/messages.js';

export { RemotePlayer } from './remote-player.js';

const TOUR_TICKS = 3600;
const tours = new Map();

/** What a bot did in each seat. Deciding for a hundred clients would take the core that the host needs. */
function tourOf(seat) {
  if (tours.size === 0) {
    const match = new HostedMatch(onlineField(5), 'normal', 1);
    for (let tick = 0; tick < TOUR_TICKS; tick++) {
      match.tick();
      match.bots.forEach((bot, each) => {
        if (tick === 0) tours.set(each, []);
        tours.get(each).push(packCommand(bot.command));
      });
    }
  }
  return tours.get(seat);
}

/** Sends a recorded bot's commands at a real client's rate, and only counts the frames that come. */
export class TourPlayer {
  frames = 0;

  constructor(address, code) {
    tourOf(0);
    this.link = new RoomLink(
      address,
      { code, key: randomUUID(), name: '' },
      {
        onLobby: (lobby) => {
          if (lobby.match && !this.lobby?.match)
            this.link.send({ type: 'enter', match: lobby.match });
          this.lobby = lobby;
        },
        onFrame: () => this.frames++ === 0 && this.tour(),
        onDrop: () => this.fail('dropped'),
        onEnd: (ending) => this.fail(ending),
      },
    );
  }

  fail(why) {
    console.error(`A client of the benchmark was ${why}`);
    process.exit(1);
  }

  tour() {
    const [tour, start] = [tourOf(this.lobby.you), performance.now()];
    let last = 0;
    this.timer = setInterval(
      () => {
        const due = Math.min(Math.floor(((performance.now() - start) * 60) / 1000) - last, 20);
        const commands = Array.from({ length: due }, () => tour[last++ % TOUR_TICKS]);
        const seenTick = Math.max(0, ONLINE.ticksPerFrame * (this.frames - 2));
        this.link.send({ type: 'input', last, seenTick, commands });
      },
      (1000 * ONLINE.ticksPerFrame) / 60,
    );
  }

  leave() {
    clearInterval(this.timer);
    this.link.leave();
  }
}

/** The newest view, without the flags of solids, and with its cells as a list of bytes. */
export function viewsAsJson({ timeline }) {
  const { standing: _standing, teamCells, ...view } = timeline.frames.at(-1);
  return JSON.stringify({ ...view, teamCells: [...teamCells.bytes] });
}
