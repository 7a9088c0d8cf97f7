const isLoopback = ({ hostname }: URL) => /^(localhost|127\..*|\[::1\])$/.test(hostname);

/** A URL for other devices. On localhost it uses the server's network address, if there is one. */
export function shareUrl(place: string, here: string, address: string | null) {
  const link = new URL(place, isLoopback(new URL(here)) ? (address ?? here) : here);
  return { href: link.href, isLocal: isLoopback(link) };
}
