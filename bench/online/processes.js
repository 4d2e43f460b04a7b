// Each host has a process of its own, so that its time and memory can be read. Its clients have another.
import { fork } from 'node:child_process';
import { once } from 'node:events';

/** In a child: answers the parent's questions, and ends with it. */
export function answer(answers, greeting = 'ready') {
  process.on('message', ([name, ...given]) => {
    void Promise.resolve(answers[name](...given)).then((result) => process.send(result ?? null));
  });
  process.on('disconnect', () => process.exit());
  process.send(greeting);
}

async function start(file, ...args) {
  const child = fork(`bench/online/${file}`, args, { env: { ...process.env, LOG_LEVEL: 'error' } });
  child.on('exit', (code) => code && process.exit(code));
  const reply = async () => (await once(child, 'message'))[0];
  return {
    greeting: await reply(),
    ask(...question) {
      child.send(question);
      return reply();
    },
    stop: () => child.disconnect(),
  };
}

/** Runs `measure` with a fresh host and clients, made from one version's bundles. */
export async function withHost(bundles, measure) {
  const host = await start('host.js', bundles.host);
  const clients = await start('clients.js', bundles.players, host.greeting);
  try {
    return await measure({ host, clients });
  } finally {
    await clients.ask('empty');
    clients.stop();
    host.stop();
  }
}
