import compression from '@polka/compression';
import { matchMaker } from '@colyseus/core';
import type { RequestListener } from 'node:http';
import sirv from 'sirv';
import { PROTOCOL_VERSION } from '../../protocol/net-frame.js';
import { ONLINE_PATH } from '../wire/messages.js';
import { sendJson } from './guarded-server.js';

const HEALTH_PATHS = ['/health', `/${ONLINE_PATH}/health`];
/** Vite puts a hash of its content in the name of each of these. */
const ASSETS = '/assets/';

/** The health route, and the files that are in `folder` now: no others are ever looked for. */
export function createSiteHandler(folder: string | undefined): RequestListener {
  const compress = compression();
  const serve =
    folder &&
    sirv(folder, {
      etag: true,
      setHeaders: (response, path) =>
        response.setHeader(
          'Cache-Control',
          path.startsWith(ASSETS) ? 'max-age=31536000, immutable' : 'no-cache',
        ),
    });
  return (request, response) => {
    if (HEALTH_PATHS.includes(request.url?.split('?')[0] ?? '')) {
      const { roomCount: rooms, ccu: players } = matchMaker.stats.local;
      return sendJson(response, 200, { status: 'ok', protocol: PROTOCOL_VERSION, rooms, players });
    }
    if (!serve) return sendJson(response, 404, { error: 'Not found' });
    // The game asks for no ranges, and sirv throws on one that runs backward.
    delete request.headers.range;
    compress(request, response, () => serve(request, response));
  };
}
