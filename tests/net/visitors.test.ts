import { expect, test } from 'vitest';
import { readFlags } from '../../src/net/host/flags.js';
import { Visitors } from '../../src/net/host/server/visitors.js';

const visitors = new Visitors(
  readFlags(['--trust-proxy', '127.0.0.1, 10.0.0.0/8,::1']).trustedProxies,
);

test.each([
  ['192.0.2.1', '192.0.2.9', '192.0.2.1'],
  ['127.0.0.1', undefined, '127.0.0.1'],
  ['127.0.0.1', '192.0.2.9, 192.0.2.1', '192.0.2.1'],
  ['::ffff:127.0.0.1', '192.0.2.9, 192.0.2.1:5000, 10.1.2.3', '192.0.2.1'],
  ['127.0.0.1', '192.0.2.9, unknown', '127.0.0.1'],
  ['::ffff:192.0.2.1', undefined, '192.0.2.1'],
  ['::1', '[2001:DB8:0:7::1]:5000', '2001:db8:0:7::/64'],
  ['2001:db8::7:1:2:3:4', undefined, '2001:db8:0:7::/64'],
  ['fe80::1%eth0', undefined, 'fe80:0:0:0::/64'],
  [undefined, '192.0.2.9', ''],
])('a request from %s, forwarded for %s, counts for %s', (remoteAddress, forwarded, visitor) => {
  const request = { socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } };
  expect(visitors.addressOf(request)).toBe(visitor);
});

test.each(['', 'localhost', '10.0.0.0/33', '10.0.0.0/', '10.0.0.0/8/8', '::1/129'])(
  '--trust-proxy refuses "%s"',
  (range) => expect(() => readFlags(['--trust-proxy', range])).toThrow('--trust-proxy must'),
);
