// The phone's budgets, and how they are measured. The tests and the mobile check share them.
import { gzipSync } from 'node:zlib';

export const BUDGETS = { drawCalls: 80, triangles: 150_000, loadedBytes: 400_000 };

/** In the page, before it loads. Software rendering would take minutes, and three counts all the same. */
export function makeDrawingOptional() {
  for (const name of [
    'clear',
    'drawArrays',
    'drawElements',
    'drawArraysInstanced',
    'drawElementsInstanced',
  ]) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      if (!window.skipsDrawing) draw.apply(this, values);
    };
  }
  const linkProgram = Reflect.get(WebGL2RenderingContext.prototype, 'linkProgram');
  window.programsLinked = 0;
  WebGL2RenderingContext.prototype.linkProgram = function (program) {
    window.programsLinked++;
    linkProgram.call(this, program);
  };
}

/** Plays the commands, with a frame every `stride` ticks. Returns the worst frames, and the shaders made. */
export function measurePlay(page, commands, stride = 6) {
  return page.evaluate(
    ([json, ticks]) => {
      const { duskward } = window;
      const all = JSON.parse(json);
      const worst = {
        drawCalls: 0,
        triangles: 0,
        busiestTick: 0,
        compiled: -window.programsLinked,
      };
      const { skipsDrawing } = window;
      window.skipsDrawing = true;
      for (let tick = 0; tick < all.length; tick += ticks) {
        duskward.play(all.slice(tick, tick + ticks));
        const { drawCalls, triangles } = duskward.stats();
        if (drawCalls > worst.drawCalls)
          Object.assign(worst, { drawCalls, busiestTick: tick + ticks });
        worst.triangles = Math.max(worst.triangles, triangles);
      }
      window.skipsDrawing = skipsDrawing;
      return { ...worst, compiled: worst.compiled + window.programsLinked };
    },
    [JSON.stringify(commands), stride],
  );
}

/** Counts what the page fetches from now on, as it would weigh gzipped. Returns a function that sums it. */
export function weighLoads(page) {
  const sizes = [];
  page.on('response', (response) => {
    if (response.ok() && response.url().startsWith('http'))
      sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  return async () => (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
}
