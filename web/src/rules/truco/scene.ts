/**
 * Things on the felt, in rows joined by `/`, with spaces between: cards as in a move, `?` for a
 * card's back, numbers, and the signs `<`, `=`, `:` and `→`.
 */
export interface Scene {
  picture: string;
  manilhas?: string[];
}

export const rowsOf = ({ picture }: Scene) => picture.split("/").map((row) => row.split(" "));

export function kindOf(thing: string) {
  if (/^(\w[oecp]|\?)$/.test(thing)) return "card";
  return /^\d+$/.test(thing) ? "number" : "sign";
}
