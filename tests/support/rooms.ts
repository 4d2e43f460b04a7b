// A real host in the test's own process, so that a test can reach into its rooms.
import { matchMaker } from '@colyseus/core';
import { MATCH } from '../../src/content/match.js';
import { startHost } from '../../src/net/host/host.js';
import { log } from '../../src/net/host/log.js';

export function startHostHere(options = {}) {
  log.level = 'silent';
  return startHost({ host: '127.0.0.1', port: 0, roomsPerAddress: 20, ...options });
}

export async function roomOf(code) {
  const [{ roomId }] = await matchMaker.query({ code });
  return matchMaker.getLocalRoomById(roomId);
}

export async function winMatch(code, team) {
  (await roomOf(code)).match.game.world.state.teams[team].score = MATCH.winningScore;
}

/** As if the minute were up for every seat that is held. */
export async function expireSeats(code) {
  for (const member of (await roomOf(code)).roster.members) member.heldUntil = 0;
}
