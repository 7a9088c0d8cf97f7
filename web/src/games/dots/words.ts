import type { Rules } from "../../generated/dots";
import type { Choices } from "../../spec";
import { titled } from "../../words";
import { words as gridWords } from "../grid/words";

const RULES: Record<string, string> = {
  classic: "Classic rules: a loop captures at once",
  russian: "Russian rules: you may ground to end the game",
  polish: "Polish rules: you draw the loops, and pools count",
};

const dots = (count: number) => `${count === 0 ? "no" : count} ${count === 1 ? "dot" : "dots"}`;
const signed = (komi: number) => `${komi < 0 ? "−" : "+"} ${Math.abs(komi)}`;
const komi = (points: number) => (points === 0 ? "" : ` ${signed(points)}`);

function fate(margin: number) {
  if (margin === 0) return "draw";
  return `${margin > 0 ? "win" : "lose"} by ${Math.abs(margin)}`;
}

export const words = {
  ...gridWords,
  subtitle: ({ rules = "" }: Choices) => RULES[rules] ?? rules,
  rules: { classic: "Classic", russian: "Russian", polish: "Polish" },
  noMoves: {
    classic: "Close a loop of your dots round another's to capture them. Diagonals join too.",
    russian: "Close a loop round the other's dots. Link yours to the edge, and you can ground.",
    polish: "Close a loop round the other's dots, then capture when you choose.",
  } satisfies Record<Rules, string>,
  positionHelp: "SGF set-up text, such as SZ[10]AB[cc][dd]AW[cd]PL[W].",
  move: titled,
  komi,
  score: (scores: number[]) => scores.join(" : "),
  lead: (lead: number) => `by ${lead}`,

  canCapture: "Capture as drawn, redraw it, or leave it for later",
  capture: "Capture",
  redraw: "Redraw",
  decline: "Dot only",
  howToRedraw: "Tap your dots in order, back round to the first",
  back: "Back",
  cancel: "Cancel",

  weighGrounding: "Ground…",
  ground: "Ground and end",
  groundingCost: (loose: number, margin: number) =>
    `You would give up ${dots(loose)}, and ${fate(margin)}`,
  hintGround: "Hint: ground now",
  grounded: (name: string, loose: number) => `${name} grounded, and gave up ${dots(loose)}`,

  offered: (offer: string, forecast: string) => `${offer}: ${forecast}`,
  full: "The sheet is full",
  counted: "Stopped and counted",
  rounded: (name: string) => `Counted; the odd half is rounded against ${name}`,
  finalCount: "The count",
  sum: (captured: number, free: number, points: number) =>
    `${captured} captured + ${free} in pools × ½${komi(points)} = ${captured + free / 2 + points}`,
};
