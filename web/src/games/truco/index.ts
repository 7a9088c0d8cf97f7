import type { Family } from "../family";
import { Board } from "./Board";
import { Editor } from "./analysis/Editor";
import { Inference } from "./analysis/Inference";
import { Move } from "./analysis/Move";
import { Recorder } from "./analysis/Recorder";
import { Cover } from "./Cover";
import { Log } from "./Log";
import { boardOf } from "./selectors";
import { Reasons } from "./reasons/Reasons";
import { words } from "./words";
import "./truco.css";

export const truco = {
  Board,
  Cover,
  History: Log,
  Reasons,
  Move,
  Editor,
  Recorder,
  Inference,
  subtitle: words.subtitle,
  score: (table) => words.points(boardOf(table).score),
  isLucky: true,
  isCardGame: true,
  phrases: words.phrases,
  controls: ["hint", "resign"],
  shortcuts: [{ label: words.inPairs, options: { seats: "4" } }],
  roleOf: (seat, _, { seats }) => (seats !== "2" ? words.team(2 - (seat % 2)) : null),
  // The one level with no handicap.
  partner: "level7",
  botNames: ["Cida", "Tião", "Bia", "Zeca", "Dora", "Juca"],
  positionHelp: words.positionHelp,
} satisfies Family;
