import type { Family } from "../family";
import { Board } from "./Board";
import { Cover } from "./Cover";
import { Editor } from "./Editor";
import { Move } from "./Move";
import { MoveList } from "./MoveList";
import { startsMidPair } from "./reading";
import { words } from "./words";
import "../boards.css";
import "./looks.css";
import "./draughts.css";

export const draughts: Family = {
  Board,
  Cover,
  Editor,
  Move,
  startsMidPair,
  History: MoveList,
  subtitle: words.subtitle,
  controls: ["undo", "hint", "stop", "resign"],
  shortcuts: [],
  regulars: ["Dito", "Nair"],
  positionHelp: words.positionHelp,
};
