// Where the other browsers' engines are, which the soak checks.
import which from 'which';

/** `variable` names one that is not on PATH. `packages` are Debian's. */
export const ENGINES = {
  Firefox: {
    variable: 'FIREFOX_PATH',
    commands: ['firefox-esr', 'firefox'],
    packages: ['firefox-esr', 'libegl1', 'libgl1', 'libgl1-mesa-dri'],
  },
  JavaScriptCore: {
    variable: 'JSC_PATH',
    commands: ['jsc', '/System/Library/Frameworks/JavaScriptCore.framework/Helpers/jsc'],
    packages: ['libjavascriptcoregtk-4.0-bin'],
  },
  SpiderMonkey: {
    variable: 'SPIDERMONKEY_PATH',
    commands: ['js140', 'js128', 'js115', 'js102'],
    packages: ['libmozjs-102-dev'],
  },
  // On Linux, Firefox has no WebGL without a display.
  ...(process.platform === 'linux' && {
    Xvfb: { variable: 'XVFB_PATH', commands: ['Xvfb'], packages: ['xvfb'] },
  }),
};

export function findEngine(name) {
  const { variable, commands } = ENGINES[name];
  const asked = process.env[variable];
  const paths = (asked ? [asked] : commands).map((command) =>
    which.sync(command, { nothrow: true }),
  );
  return paths.find(Boolean);
}

export function howToGet(name) {
  const { variable, packages } = ENGINES[name];
  const asked = process.env[variable];
  if (asked) return `${variable} is "${asked}", which is no program. Correct it or unset it.`;
  return `The soak needs ${name}. Install it (Debian, as root: apt-get install ${packages.join(' ')}), or set ${variable} to it.`;
}

/** Throws if it is missing, so that a check which cannot run fails. */
export function pathOfEngine(name) {
  const path = findEngine(name);
  if (!path) throw new Error(howToGet(name));
  return path;
}
