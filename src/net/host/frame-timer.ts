import { TICKS_PER_SECOND } from '../../protocol/command.js';
import { ONLINE } from '../wire/messages.js';

const FRAME_MS = (1000 * ONLINE.ticksPerFrame) / TICKS_PER_SECOND;
/** A quarter of a second. After a longer stall the match slows down, rather than leaping ahead. */
const MOST_FRAMES = 5;

/** All rooms share one timer: one that runs right after another finds the code in the CPU's caches. */
const listeners = new Set<(count: number) => void>();
let timer: NodeJS.Timeout | undefined;
let dueAt = 0;

function wake(): void {
  const now = performance.now();
  // Timers count whole milliseconds, so one may come a little early.
  const count = 1 + Math.max(0, Math.floor((now - dueAt) / FRAME_MS));
  dueAt += count * FRAME_MS;
  timer = setTimeout(wake, dueAt - now);
  for (const onFrames of listeners) onFrames(Math.min(count, MOST_FRAMES));
}

/**
 * Wakes once a frame, without the drift of `setInterval`, and says how many frames are due.
 * Returns the function that stops it.
 */
export function everyFrame(onFrames: (count: number) => void): () => void {
  if (listeners.size === 0) {
    dueAt = performance.now() + FRAME_MS;
    timer = setTimeout(wake, FRAME_MS);
  }
  listeners.add(onFrames);
  return () => {
    listeners.delete(onFrames);
    if (listeners.size === 0) clearTimeout(timer);
  };
}
