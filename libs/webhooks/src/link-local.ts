import dns from 'node:dns';
import { BlockList, type LookupFunction, isIP } from 'node:net';

// A cloud machine answers for its own credentials at such an address.

const LINK_LOCAL = new BlockList();
LINK_LOCAL.addSubnet('169.254.0.0', 16);
LINK_LOCAL.addSubnet('fe80::', 10, 'ipv6');

export class LinkLocal extends Error {}

const isLinkLocal = (host: string): boolean =>
  isIP(host) !== 0 && LINK_LOCAL.check(host, isIP(host) === 6 ? 'ipv6' : 'ipv4');

/** A URL's own parser has by then put any other spelling of an address into the usual one. */
export const hasLinkLocalHost = (url: string): boolean =>
  isLinkLocal(new URL(url).hostname.replace(/^\[|\]$/g, ''));

/** A name is checked at each connection, since what it stands for can change. */
export function refusingLinkLocal(lookUp: LookupFunction = dns.lookup): LookupFunction {
  return (host, options, found) =>
    lookUp(host, options, (error, answer, family) => {
      const isRefused =
        !error && [answer].flat().some((each) => isLinkLocal(typeof each === 'string' ? each : each.address));
      found(isRefused ? new LinkLocal() : error, answer, family);
    });
}
