// Who a request comes from, for the limits that apply to each visitor.
import type { IncomingMessage } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';

const familyOf = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');

/** Whether it is an IP address, with or without a prefix length: 10.0.0.0/8. */
export function isAddressRange(text: string): boolean {
  const [, address = '', bits = '0'] = /^([^/%]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(address) > 0 && Number(bits) <= (isIPv6(address) ? 128 : 32);
}

/** Some proxies add the port, and a socket on `::` writes IPv4 addresses as IPv6. */
function plainAddress(text: string): string {
  const trimmed = text.trim();
  const [, inBrackets, beforePort] = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/.exec(trimmed) ?? [];
  return (inBrackets ?? beforePort ?? trimmed).replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
}

/** One IPv6 customer has a whole /64, and can use any address in it. */
function networkOf(address: string): string {
  if (!isIPv6(address)) return address;
  const canonical = new URL(`http://[${address}]`).hostname.slice(1, -1);
  const [head, tail = []] = canonical.split('::').map((half) => (half ? half.split(':') : []));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return `${[...head, ...zeros, ...tail].slice(0, 4).join(':')}::/64`;
}

export class Visitors {
  private readonly proxies = new BlockList();

  /** Each of `trustedProxies` has passed `isAddressRange`. */
  constructor(trustedProxies: string[]) {
    for (const range of trustedProxies) {
      const [address, bits] = range.split('/');
      if (bits) this.proxies.addSubnet(address, Number(bits), familyOf(address));
      else this.proxies.addAddress(address, familyOf(address));
    }
  }

  /** Each proxy appends whom it heard from. What comes before the last untrusted one may be made up. */
  addressOf({ socket, headers }: IncomingMessage): string {
    const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
    let address = plainAddress(socket.remoteAddress ?? '');
    while (this.proxies.check(address, familyOf(address))) {
      const earlier = plainAddress(forwarded.pop() ?? '');
      if (!isIP(earlier)) break;
      address = earlier;
    }
    return networkOf(address);
  }
}
