import type { NetworkInterfaceInfo } from 'node:os'

export type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>[]>

/** Adapters that lead into a container, a virtual machine or a tunnel, where no phone is. */
const VIRTUAL_NAME =
  /docker|podman|^br-|^bridge|veth|virbr|vmnet|vmware|vbox|virtual|hyper-v|wsl|^lx[cd]|^cni|^u?tun|^tap|^wg|^ppp|^zt|vpn|tailscale|zerotier|wireguard|nordlynx/i
/** Windows names some of those "Ethernet 2", so their makers' prefixes count too. A tunnel has no MAC. */
const VIRTUAL_MAC = /^(00:00:00|0a:00:27|00:50:56|00:15:5d|02:42)/i
const WIRELESS_NAME = /^wl|wi-?fi|wireless|^en0$/i
/** Home routers prefer the first, and containers the last. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./]

/** An adapter gives itself these: for want of any other, or as a stand-in for IPv4 on a network that has none. */
const SELF_ASSIGNED = /^(fe80:|169\.254\.|192\.0\.0\.)/i

function isVirtual(name: string, mac: string): boolean {
  return VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac)
}

/** As on some phones' hotspots. A container's IPv4 address is of no use there. */
export function isIpv6Only(interfaces: Interfaces): boolean {
  const given = Object.entries(interfaces).flatMap(([name, entries = []]) =>
    entries.filter(
      ({ address, internal, mac }) => !internal && !isVirtual(name, mac) && !SELF_ASSIGNED.test(address),
    ),
  )
  return given.length > 0 && given.every(({ family }) => family === 'IPv6')
}

export function isLoopback(address: string): boolean {
  return address.startsWith('127.')
}

/** This computer's private IPv4 addresses, with the one that phones are likeliest to reach first. */
export function privateAddresses(interfaces: Interfaces): string[] {
  const ranked = Object.entries(interfaces).flatMap(([name, entries = []]) =>
    entries.flatMap(({ address, family, internal, mac }) => {
      const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address))
      if (family !== 'IPv4' || internal || range < 0) return []
      return {
        address,
        doubt: (isVirtual(name, mac) ? 100 : 0) + (WIRELESS_NAME.test(name) ? 0 : 10) + range,
      }
    }),
  )
  return [
    ...new Set(ranked.sort((first, second) => first.doubt - second.doubt).map(({ address }) => address)),
  ]
}

export function isOwnAddress(interfaces: Interfaces, address: string): boolean {
  const isListed = Object.values(interfaces).some((entries) =>
    entries?.some((own) => own.address === address),
  )
  return isListed || isLoopback(address)
}
