import type { Colour, DraughtsEnd, DrawRule } from "../../generated/draughts";
import type { Choices } from "../../spec";
import { titled } from "../../words";
import type { Piece } from "./reading";

const VARIANTS: Record<string, string> = {
  brazilian: "Brazilian rules",
  international: "International rules",
  russian: "Russian rules",
  english: "English rules",
};

const DRAWS: Record<string, string> = {
  cbjd: "CBJD draws",
  fmjd64: "FMJD-64 draws",
  fmjd: "FMJD draws",
  wcdf: "WCDF draws",
  none: "no draw counts",
};

const DRAW_RULES: Record<DrawRule, string> = {
  "king-moves": "only kings move, no capture",
  "short-ending": "a short ending with kings",
  "three-pieces": "three pieces against a king",
  "three-kings": "three or more kings against one",
  "five-pieces": "4–5 pieces, same material",
  "seven-pieces": "6–7 pieces, same material",
};

/** The first that applies is said. */
const SQUARE_STATES = [
  ["jumped", "jumped"],
  ["target", "move here"],
  ["bound", "must capture"],
  ["movable", "can move"],
] as const;

type SquareState = Record<(typeof SQUARE_STATES)[number][0], boolean>;

export const words = {
  subtitle: ({ variant = "", draws = "" }: Choices) =>
    [VARIANTS[variant] ?? variant, DRAWS[draws]].filter(Boolean).join(", "),
  board: (size: number) => `Board, ${size} by ${size}`,
  square: (name: string, piece: Piece | null, state: SquareState) => {
    const holds = piece ? `${piece.colour} ${piece.king ? "king" : "man"}` : "empty";
    const note = SQUARE_STATES.find(([key]) => state[key])?.[1];
    return [name, holds, note].filter(Boolean).join(", ");
  },
  flip: "Flip the board",
  takeBack: "Take back",
  hint: (move: string) => `Hint: try ${move}`,

  mustCapture: "Capturing is compulsory",
  mustTakeMost: (pieces: number) => `You must take the most: ${pieces} pieces`,
  keepJumping: "Keep jumping",
  cannotMove: "That piece has no move",

  drawCounts: "Counts towards a draw",
  drawRule: (rule: DrawRule) => titled(DRAW_RULES[rule]),
  repetition: "The same position twice",
  drawIn: (moves: number) => `draw in ${moves} ${moves === 1 ? "move" : "moves"}`,
  thirdTime: "a third time draws",

  end: (end: DraughtsEnd, mover: Colour) => {
    switch (end.type) {
      case "no-pieces":
        return `${titled(mover)} has no pieces left`;
      case "blocked":
        return `${titled(mover)} is blocked, and cannot move`;
      case "repetition":
        return "The same position, for the third time";
      case "count":
        return `The count ran out: ${DRAW_RULES[end.rule]}`;
    }
  },

  noMoves: "Move on the dark squares, and jump to capture. A side that cannot move has lost.",
  positionHelp: "A FEN, such as W:W21,22,K30:B9,10: who moves, then each colour. K is a king.",
};
