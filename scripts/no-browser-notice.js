// A Vite plugin. Where `--open` finds no program to run, Vite logs the error's whole stack.
const FAILED_TO_OPEN = /^Error: spawn .* (ENOENT|EACCES)\n/;

export const noBrowserNotice = {
  name: 'no-browser-notice',
  configureServer({ config: { logger } }) {
    const logError = logger.error.bind(logger);
    logger.error = (message, options) => {
      if (!FAILED_TO_OPEN.test(message)) return logError(message, options);
      return logger.info('  No browser could be opened here. Open the address above in one.');
    };
  },
};
