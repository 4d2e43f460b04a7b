import { pino } from 'pino';

/** One JSON object a line, on stderr. LOG_LEVEL sets how much. */
export const log = pino({ level: process.env.LOG_LEVEL || 'info' }, process.stderr);

/** Its message is one line for whoever started the host. */
export class StartError extends Error {}
