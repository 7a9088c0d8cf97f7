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
  subtitle: ({ rules = "" }: Choices) => RULES[rules] ?? rules,
  forbidden: (point: string) => `${point} is forbidden to Black`,
  noMoves: "Line up five: across, down or on a slant.",
  positionHelp: "Rows joined by /, with 0 for empty, N for the first player and B for the second.",
};
