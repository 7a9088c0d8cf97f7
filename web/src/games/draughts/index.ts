import { drawRule, startsWithWhite } from "../../rules/draughts/rules";
import type { Family } from "../family";
import { Board } from "./Board";
import { Cover } from "./Cover";
import { Editor } from "./Editor";
import { Move } from "./Move";
import { MoveList } from "./MoveList";
import { startsMidPair } from "./selectors";
import { words } from "./words";
import "../boards.css";
import "./skins.css";
import "./draughts.css";

export const draughts: Family = {
  Board,
  Cover,
  hasBallots: true,
  Editor,
  Move,
  startsMidPair,
  History: MoveList,
  subtitle: words.subtitle,
  controls: ["undo", "hint", "stop", "resign"],
  shortcuts: [],
  optionHelp(option, values) {
    const { text, cases = [] } = drawRule(values);
    return option === "draws" ? [text.join(" "), ...cases] : null;
  },
  roleOf: (seat, _, values) => words.colour((seat === 1) === startsWithWhite(values)),
  botNames: ["Dito", "Nair"],
  positionHelp: words.positionHelp,
};
