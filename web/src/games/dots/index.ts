import type { Snapshot } from "../../generated/messages";
import type { Choices } from "../../spec";
import type { Family } from "../family";
import { Board } from "./Board";
import { Cover } from "./Cover";
import { Editor } from "./Editor";
import { Move } from "./Move";
import { MoveList } from "./MoveList";
import { boardOf, leadOf } from "./selectors";
import { words } from "./words";
import "../boards.css";
import "../grid/grid.css";
import "./dots.css";

function score(table: Snapshot) {
  const lead = leadOf(table);
  if (lead !== null) return words.lead(lead);
  // Komi or grounding may level unequal captures.
  return table.result?.winner === null ? "" : words.score(boardOf(table).score);
}

/** Only classic rules seat more than two. */
function implied(option: string, value: string): Choices {
  if (option === "seats" && value !== "2") return { rules: "classic" };
  return option === "rules" && value !== "classic" ? { seats: "2" } : {};
}

export const dots: Family = {
  Board,
  Cover,
  Editor,
  Move,
  History: MoveList,
  subtitle: words.subtitle,
  score,
  lead: leadOf,
  hasOwners: ({ seats }) => seats.length === 2,
  controls: ["undo", "hint", "stop", "resign"],
  shortcuts: [
    { label: words.rules.classic, options: { rules: "classic" } },
    // From an empty sheet, whoever keeps to the edge and grounds can never lose.
    { label: words.rules.russian, options: { rules: "russian", start: "cross" } },
    { label: words.rules.polish, options: { rules: "polish", start: "empty" } },
  ],
  implied,
  roleOf: words.pen,
  botNames: ["Jurek", "Zosia", "Misha", "Olya"],
  positionHelp: words.positionHelp,
};
