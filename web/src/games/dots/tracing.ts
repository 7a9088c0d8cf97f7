// Drawing chains dot by dot. Whether they are legal is for the server to say.

/** A closed chain ends on its first dot. Only the last may be open. */
export type Chains = string[][];

export const isClosed = (chain: string[]) => chain.length > 1 && chain[0] === chain.at(-1);

/** The chain that is being drawn, or an empty one. */
export const openChain = (chains: Chains) => chains.find((chain) => !isClosed(chain)) ?? [];

/** Extends the open chain. Its first dot closes it, and any other of its dots cuts it back. */
export function traceTo(chains: Chains, dot: string): Chains {
  const open = openChain(chains);
  if (dot === open.at(-1)) return stepBack(chains);
  const at = open.indexOf(dot);
  const cuts = at > 0 || (at === 0 && open.length < 3);
  return [...chains.filter(isClosed), cuts ? open.slice(0, at + 1) : [...open, dot]];
}

export function stepBack(chains: Chains): Chains {
  const shorter = chains.at(-1)?.slice(0, -1) ?? [];
  return [...chains.slice(0, -1), ...(shorter.length > 0 ? [shorter] : [])];
}
