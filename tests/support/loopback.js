// Processes and proxies on loopback, for tests and benchmarks.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';

/** Resolves once the process has printed something that matches. */
export async function launch(command, args, ready, options = {}) {
  // Playwright sets this, and Node warns on stderr if NO_COLOR is set too.
  const env = { ...process.env, FORCE_COLOR: undefined };
  const child = spawn(command, args, { env, ...options });
  const output = { stdout: '', stderr: '' };
  const exited = once(child, 'close');
  const match = await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (output.stderr += text));
    child.stdout.on('data', (text) => {
      const found = ready.exec((output.stdout += text));
      if (found) resolve(found);
    });
    exited.then(() => reject(new Error(`${command} ended: ${output.stderr}`)), reject);
  });
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { child, output, stop, address: match[0] };
}

export const ADDRESS = /http:\/\/\S+\//;

/** The built command, on a free port. */
export const launchHost = (...flags) =>
  launch(process.execPath, ['dist/server/cli.js', '--port', '0', ...flags], ADDRESS);

export const healthOf = async ({ address }) => (await fetch(`${address}health`)).json();

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A Redis server that stores nothing. `start` brings it back, empty, after `stop`. */
export async function launchRedis() {
  const port = String(await freePort());
  const flags = ['--bind', '127.0.0.1', '--port', port, '--save', ''];
  let server;
  const start = async () => {
    server = await launch('redis-server', flags, /Ready to accept/, { cwd: tmpdir() });
  };
  await start();
  const signal = (name) => server.child.kill(name);
  const stop = () => {
    signal('SIGCONT');
    return server.stop();
  };
  return { address: `redis://127.0.0.1:${port}`, start, stop, signal };
}

/** Holds every packet back, in order, for half the round trip, give or take half the jitter. */
export async function delayingProxy(target, roundTripMs, jitterMs) {
  const sockets = new Set();
  const counts = { bytesDown: 0 };
  const pipe = (from, to) => {
    let queue = Promise.resolve();
    const later = (action) => {
      const delay = new Promise((resolve) =>
        setTimeout(resolve, roundTripMs / 2 + (Math.random() - 0.5) * jitterMs),
      );
      queue = Promise.all([queue, delay]).then(action);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (bytes) => later(() => to.write(bytes)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => {});
  };
  const server = createServer((client) => {
    const host = connect(Number(new URL(target).port), '127.0.0.1');
    host.on('data', (bytes) => (counts.bytesDown += bytes.length));
    pipe(client, host);
    pipe(host, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const cut = () => sockets.forEach((socket) => socket.destroy());
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    counts,
    cut,
    close() {
      cut();
      server.close();
    },
  };
}
