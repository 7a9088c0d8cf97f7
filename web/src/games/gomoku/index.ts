import type { Choices } from "../../spec";
import type { Family } from "../family";
import { Board } from "./Board";
import { Cover } from "./Cover";
import { Editor } from "./Editor";
import { Move } from "./Move";
import { MoveList } from "./MoveList";
import { words } from "./words";
import "../boards.css";
import "../grid/grid.css";
import "./gomoku.css";

/** The house rules of caro change nothing elsewhere. */
function applies(option: string, { rules = "" }: Choices) {
  if (option === "edge") return rules.startsWith("caro");
  return option !== "closed-overline" || rules === "caro";
}

export const gomoku: Family = {
  Board,
  Cover,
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
  regulars: ["Minh", "Lan"],
  positionHelp: words.positionHelp,
};
