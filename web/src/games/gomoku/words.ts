import type { Choices } from "../../spec";
import { words as gridWords } from "../grid/words";

const RULES: Record<string, string> = {
  freestyle: "Five or more in a row",
  standard: "Exactly five in a row",
  caro: "Five in a row, not blocked at both ends",
  "caro-exact": "Exactly five, not blocked at both ends",
  renju: "Five in a row, with limits on Black",
};

export const words = {
  ...gridWords,
  subtitle: ({ rules = "", edge, opening, "closed-overline": overline }: Choices) =>
    [
      overline === "fails" ? "Five or more, not blocked at both ends" : (RULES[rules] ?? rules),
      ...(edge === "blocks" ? ["the edge blocks"] : []),
      ...(opening === "swap2" ? ["Swap2"] : []),
    ].join(" · "),
  blockedEnds: "Blocked ends (chặn hai đầu)",
  lay: (stones: number) =>
    stones > 1 ? `lay ${stones} stones, for an even game` : "lay the last stone, for an even game",
  pick: (toMove: string) => `pick a side. ${toMove} moves next`,
  chooseColour: "Swap2",
  choose: (colour?: string) => (colour ? `Play ${colour}` : "Add two"),
  chose: (name: string, colour?: string) => `${name}: ${colour ?? "two more"}`,
  forbidden: (point: string) => `${point} is forbidden to Black`,
  noMoves: "Line up five: across, down or on a slant.",
  positionHelp: "Rows joined by /, with 0 for empty, N for the first player and B for the second.",
};
