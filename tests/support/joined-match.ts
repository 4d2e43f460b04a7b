// A client and a host, joined by a line whose delay is counted in ticks.
import { seededRange } from '../../src/lab/scenes/seeded.js';
import { neutralCommand } from '../../src/protocol/command.js';
import { readRequest } from '../../src/net/wire/messages.js';
import { defaultTuning } from '../../src/content/tuning.js';
import { onlineField } from '../../src/content/stages/watchfield.js';
import { HostedMatch } from '../../src/net/host/hosted-match.js';
import { OnlineSession } from '../../src/net/client/online-session.js';

/** Each way takes `ticks`, give or take `jitter`, and keeps its order. `claim` may falsify the tick that was seen. */
export function joined({
  seat = 0,
  squadSize = 0,
  ticks = 4.5,
  jitter = 0.9,
  seed = 3,
  claim = (seenTick) => seenTick,
} = {}) {
  const match = new HostedMatch(onlineField(squadSize), 'easy', seed);
  const between = seededRange(9);
  const lines = { up: [], down: [] };
  const corrections = [];
  let now = 0;
  const post = (line, deliver) =>
    line.push({ at: now + ticks + between(-jitter, jitter), deliver });
  const take = (bytes) => {
    session.receive(bytes);
    corrections.push(session.prediction.correction);
  };
  const handle = (request) => {
    if (request.type === 'enter') match.seat(seat, (bytes) => post(lines.down, () => take(bytes)));
    else match.feeds[seat].commands.add(request.last, request.commands, claim(request.seenTick));
  };
  const session = new OnlineSession(squadSize, seat, defaultTuning(), (request) =>
    post(lines.up, () => handle(readRequest(JSON.stringify(request)))),
  );
  session.enter('match');
  const tick = (command) => {
    now++;
    for (const line of [lines.up, lines.down]) while (line[0]?.at <= now) line.shift().deliver();
    if (match.feeds[seat]) match.tick();
    if (command) session.tick({ ...neutralCommand(), ...command });
    session.flush();
  };
  const run = (count, command = {}) => Array.from({ length: count }, () => tick(command));
  run(30);
  return { match, session, corrections, tick, run, body: match.world.state.heroes[seat].body };
}
