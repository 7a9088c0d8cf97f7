import type { Family } from "../family";
import { Board } from "./Board";
import { Cover } from "./Cover";
import { MoveList } from "./MoveList";
import { words } from "./words";
import "../boards.css";
import "../grid/grid.css";
import "./gomoku.css";

export const gomoku: Family = {
  Board,
  Cover,
  History: MoveList,
  subtitle: words.subtitle,
  controls: ["undo", "hint", "resign"],
  shortcuts: [],
  regulars: ["Minh", "Lan"],
  positionHelp: words.positionHelp,
};
