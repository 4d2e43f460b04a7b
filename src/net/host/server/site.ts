import compression from '@polka/compression';
import type { RequestListener } from 'node:http';
import sirv from 'sirv';
import { PROTOCOL_VERSION } from '../../../protocol/net-frame.js';
import { ONLINE_PATH } from '../../wire/messages.js';
import { sendJson } from './guarded-server.js';

const HEALTH_PATHS = ['/health', `/${ONLINE_PATH}/health`];
/** Vite puts a hash of its content in the name of each of these. */
const ASSETS = '/assets/';

export interface Health {
  /** `degraded`: matches go on, but no room can be opened, and none of another process joined. */
  status: 'ok' | 'degraded';
  rooms: number;
  players: number;
  redis?: 'up' | 'down';
}

/** The health route, and the files that are in `folder` now: no others are ever looked for. */
export function createSiteHandler(
  folder: string | undefined,
  healthNow: () => Health,
): RequestListener {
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
      const { status, ...rest } = healthNow();
      const body = { status, protocol: PROTOCOL_VERSION, ...rest };
      return sendJson(response, status === 'ok' ? 200 : 503, body);
    }
    if (!serve) return sendJson(response, 404, { error: 'Not found' });
    // The game asks for no ranges, and sirv throws on one that runs backward.
    delete request.headers.range;
    compress(request, response, () => serve(request, response));
  };
}
