import { sizeOf } from "../picture";

/**
 * A part of the board. `X`, `O`, `3` and `4` are the seats' dots, and a small letter is captured.
 * Points are `x,y`, and a list of them has spaces between.
 */
export interface Scene {
  picture: string;
  last?: string;
  /** The first seat's chain. */
  base?: string;
  /** A base of the second seat's, inside that one. */
  covered?: string;
  /** The first seat's, under Polish rules. */
  pool?: string;
  /** What the first seat would give up by grounding. */
  loose?: string;
  /** The picture is a whole board, and shows its edge. */
  hasEdge?: boolean;
}

export const PENS = "XO34";

const DOTS: Record<string, string> = { X: "1", x: "1", O: "2", o: "2" };
const HOLDERS: Record<string, string> = { X: "1", x: "2", O: "2", o: "1" };

export function layOut({ picture, last, base, covered }: Scene) {
  const rows = (seats: Record<string, string>) =>
    picture.replace(/\w/g, (mark) => seats[mark] ?? mark).split("/");
  const drawn = (seat: number, chain?: string) =>
    chain ? [{ seat, chain: chain.split(" "), ply: 0, covered: seat === 2 }] : [];
  return {
    ...sizeOf(picture),
    dots: rows(DOTS),
    holders: rows(HOLDERS),
    bases: [...drawn(2, covered), ...drawn(1, base)],
    last: last ?? null,
  };
}
