#!/usr/bin/env node
// The `duskward` command.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { version } from '../../../package.json';
import { HELP, readFlags } from './flags.js';
import { log, StartError } from './log.js';

/** The process exits by then, whatever is still open. */
const SHUTDOWN_MS = 5000;

function closeOnSignals(close: () => Promise<void>): void {
  let isClosing = false;
  const shutDown = (cause: string, status: number) => {
    if (isClosing) return;
    isClosing = true;
    log.info({ cause }, 'shutting down');
    setTimeout(() => process.exit(status), SHUTDOWN_MS);
    void close().finally(() => process.exit(status));
  };
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => shutDown(signal, 0));
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'uncaught error');
    shutDown('an error', 1);
  });
  // Colyseus leaves some of its promises unawaited. Matches need none of them to go on.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'unhandled rejection'));
}

async function run(): Promise<void> {
  const flags = readFlags(process.argv.slice(2));
  if (flags.help) return console.log(HELP);
  if (flags.version) return console.log(version);
  const folder = join(import.meta.dirname, '../game');
  if (!existsSync(folder)) throw new StartError('The game is not built. Run npm run build.');
  const { startHost } = await import('./host.js');
  const host = await startHost({ ...flags, folder });
  closeOnSignals(() => host.close());
  console.log(`Duskward is at ${host.address}`);
}

try {
  await run();
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(`duskward: ${error.message}`);
  process.exit(1);
}
