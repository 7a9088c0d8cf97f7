import type { Choices } from "../../spec";
import type { Family } from "../family";
import { Board } from "./Board";
import { Cover } from "./Cover";
import { Editor } from "./Editor";
import { skinOf } from "./skins";
import { Move } from "./Move";
import { MoveList } from "./MoveList";
import { named, words } from "./words";
import "../boards.css";
import "../grid/grid.css";
import "./gomoku.css";

/** The house rules of caro change nothing elsewhere. */
function applies(option: string, { rules = "" }: Choices) {
  if (option === "edge") return rules.startsWith("caro");
  return option !== "closed-overline" || rules === "caro";
}

const isRenjus = (opening = "") => ["soosyrv8", "taraguchi10"].includes(opening);

function implied(option: string, value: string, { opening }: Choices): Choices {
  if (option === "opening" && isRenjus(value)) return { rules: "renju" };
  return option === "rules" && value !== "renju" && isRenjus(opening) ? { opening: "free" } : {};
}

function roleOf(seat: number, name: string, { opening }: Choices) {
  if (opening && opening !== "free") return seat === 1 ? words.laysThree : words.picksColour;
  return named(skinOf(name).colours[seat === 1 ? 0 : 1]);
}

export const gomoku: Family = {
  Board,
  Cover,
  hasStones: true,
  Editor,
  Move,
  History: MoveList,
  subtitle: words.subtitle,
  controls: ["undo", "hint", "resign"],
  shortcuts: [],
  switches: {
    caro: { name: "blocked-ends", label: words.blockedEnds, off: { rules: "freestyle" } },
  },
  applies,
  implied,
  roleOf,
  botNames: ["Minh", "Lan"],
  positionHelp: words.positionHelp,
};
