// Installs the programs that tests need. Never calls sudo.
import { spawnSync } from 'node:child_process';
import which from 'which';

export const canUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });

/** Returns whether it succeeded. */
export function run(command) {
  console.log(`> ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { shell: true, stdio: 'inherit', env }).status === 0;
}

export const aptInstall = (...packages) =>
  run(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${packages.join(' ')}`);

export function fail(message) {
  console.error(message);
  process.exit(1);
}
