const isLoopback = ({ hostname }: URL) => /^(localhost|127\..*|\[::1\])$/.test(hostname);

/** A link to a place on this page, for other devices: as this page was reached, unless that works only here. */
export function linkAt(place: string, here: string, address: string | null) {
  const link = new URL(place, isLoopback(new URL(here)) ? (address ?? here) : here);
  return { href: link.href, isLocal: isLoopback(link) };
}
