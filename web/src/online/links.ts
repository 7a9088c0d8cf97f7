import { hrefs } from "../route";

const isLoopback = ({ hostname }: URL) => /^(localhost|127\..*|\[::1\])$/.test(hostname);

/** A table's link for other devices: as this page was reached, unless that works only here. */
export function linkTo(id: string, here: string, address: string | null) {
  const link = new URL(hrefs.table(id), isLoopback(new URL(here)) ? (address ?? here) : here);
  return { href: link.href, isLocal: isLoopback(link) };
}
