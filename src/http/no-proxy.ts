import { BlockList, isIP } from 'node:net';
import type { Environment } from '../core/ports/environment.js';

/** These addresses always bypass the proxy, which would take them to mean its own machine. */
const THIS_MACHINE = ['localhost', '127.0.0.0/8', '::1', '0.0.0.0', '::'];

/** Whether the URL is on this machine or matches `NO_PROXY`, a list split by commas or spaces. */
export function bypassesProxy(url: URL, env: Environment): boolean {
  const host = bareHost(url.hostname);
  const port = url.port || (url.protocol === 'https:' ? '443' : '80');
  const entries = `${env.no_proxy ?? ''},${env.NO_PROXY ?? ''}`.toLowerCase().split(/[\s,]+/);
  return [...THIS_MACHINE, ...entries].some((entry) => {
    if (entry === '*') return true;
    const [, name = entry, onlyPort = port] = /^([^:]+|\[.+\]):(\d+)$/.exec(entry) ?? [];
    if (onlyPort !== port) return false;
    return isIP(host) ? isInRange(host, bareHost(name)) : isInDomain(host, bareHost(name));
  });
}

function bareHost(host: string): string {
  return host.replace(/^\[|[\].]$/g, '');
}

function isInDomain(host: string, entry: string): boolean {
  const domain = entry.replace(/^\*?\./, '');
  return domain !== '' && (host === domain || host.endsWith(`.${domain}`));
}

/** `entry` is one address, or a range such as `10.0.0.0/8`. */
function isInRange(address: string, entry: string): boolean {
  const [, network = '', bits] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
  if (isIP(network) !== isIP(address)) return false;
  const [family, allBits] =
    isIP(address) === 6 ? (['ipv6', 128] as const) : (['ipv4', 32] as const);
  const range = new BlockList();
  range.addSubnet(network, Math.min(Number(bits ?? allBits), allBits), family);
  return range.check(address, family);
}
