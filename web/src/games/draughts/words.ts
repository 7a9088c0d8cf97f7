import type { Colour, DraughtsEnd, DrawRule } from "../../generated/draughts";
import { tryT, t } from "../../i18n";
import type { Choices } from "../../spec";
import { capitalize } from "../../words";
import type { Piece } from "./selectors";

const FEDERATIONS: Record<string, string> = {
  cbjd: "CBJD",
  fmjd64: "FMJD-64",
  fmjd: "FMJD",
  wcdf: "WCDF",
};

function drawsOf(draws: string) {
  const federation = FEDERATIONS[draws];
  if (federation) return t("draughts-draws", { federation });
  return draws === "none" ? t("draughts-no-draws") : "";
}

const drawRule = (rule: DrawRule) => t(`draughts-rule-${rule}`);

const pieceName = ({ colour, king }: Piece) =>
  king ? t("draughts-king", { colour }) : t("draughts-man", { colour });

/** The first that applies is said. */
const SQUARE_STATES = [
  ["jumped", t("draughts-jumped")],
  ["target", t("draughts-target")],
  ["bound", t("draughts-bound")],
  ["movable", t("draughts-movable")],
] as const;

type SquareState = Record<(typeof SQUARE_STATES)[number][0], boolean>;

export const words = {
  subtitle: ({ variant = "", draws = "" }: Choices) =>
    [tryT(`draughts-variant-${variant}`) ?? variant, drawsOf(draws)].filter(Boolean).join(", "),
  board: (size: number) => t("board-size", { width: size, height: size }),
  square: (name: string, piece: Piece | null, state: SquareState) => {
    const holds = piece ? pieceName(piece) : t("draughts-empty");
    const note = SQUARE_STATES.find(([key]) => state[key])?.[1];
    return [name, holds, note].filter(Boolean).join(", ");
  },
  colour: (isWhite: boolean) => (isWhite ? t("analysis-white") : t("analysis-black")),
  flip: t("draughts-flip"),
  takeBack: t("draughts-take-back"),
  hint: (move: string) => t("board-hint", { move }),

  mustCapture: t("draughts-must-capture"),
  mustTakeMost: (pieces: number) => t("draughts-must-take-most", { pieces }),
  keepJumping: t("draughts-keep-jumping"),
  whichWay: t("draughts-which-way"),
  cannotMove: t("draughts-cannot-move"),

  drawCounts: t("draughts-draw-counts"),
  drawRule: (rule: DrawRule) => capitalize(drawRule(rule)),
  repetition: t("draughts-repetition"),
  drawIn: (moves: number) => t("draughts-draw-in", { moves }),
  thirdTime: t("draughts-third-time"),

  end: (end: DraughtsEnd, mover: Colour) => {
    switch (end.type) {
      case "no-pieces":
        return t("draughts-no-pieces", { colour: mover });
      case "blocked":
        return t("draughts-blocked", { colour: mover });
      case "repetition":
        return t("draughts-repeated");
      case "count":
        return t("draughts-count-ran-out", { rule: drawRule(end.rule) });
    }
  },

  noMoves: t("draughts-no-moves"),
  positionHelp: t("draughts-position-help"),
};
