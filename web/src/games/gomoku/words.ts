import type { Choices } from "../../spec";

const RULES: Record<string, string> = {
  freestyle: "Five or more win",
  standard: "Exactly five win",
  caro: "Five win, unless both ends are blocked",
  "caro-exact": "Exactly five, not blocked at both ends",
  renju: "Five win; Black has forbidden points",
};

export const words = {
  subtitle: ({ rules = "" }: Choices) => RULES[rules] ?? rules,
  board: (width: number, height: number) => `Board, ${width} by ${height}`,
  confirm: (point: string) => `Play ${point}`,
  hint: (point: string) => `Hint: try ${point}`,
  forbidden: (point: string) => `${point} is forbidden to Black`,
  noMoves: "Line up five: across, down or on a slant.",
  positionHelp: "Rows joined by /, with 0 for empty, N for the first player and B for the second.",
};
