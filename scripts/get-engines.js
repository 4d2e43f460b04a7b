// Makes sure that the soak has the other browsers' engines, before it spends its time on the rest.
import { ENGINES, findEngine, howToGet } from './engines.js';
import { aptInstall, canUseApt, fail } from './programs.js';

const missing = () => Object.keys(ENGINES).filter((name) => !findEngine(name));

const installable = missing().filter((name) => !process.env[ENGINES[name].variable]);
if (canUseApt && installable.length > 0) {
  aptInstall(...installable.flatMap((name) => ENGINES[name].packages));
}
if (missing().length > 0) fail(missing().map(howToGet).join('\n'));
