import type { Family } from "../family";
import { Board } from "./Board";
import { Cover } from "./Cover";
import { MoveList } from "./MoveList";
import { words } from "./words";
import "../boards.css";
import "./looks.css";
import "./draughts.css";

export const draughts: Family = {
  Board,
  Cover,
  History: MoveList,
  subtitle: words.subtitle,
  controls: ["undo", "hint", "stop", "resign"],
  shortcuts: [],
  regulars: ["Dito", "Nair"],
  positionHelp: words.positionHelp,
};
