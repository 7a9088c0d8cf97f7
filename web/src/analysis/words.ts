// What the page says on the analysis board.
import { number, percent, t } from "../i18n";
import { words as serverWords } from "../i18n/words";
import { capitalize } from "../words";

const [WHITE, BLACK] = [{ colour: "white" }, { colour: "black" }];

export const words = {
  title: t("analysis-title"),
  game: t("analysis-game"),
  fromTheStart: t("analysis-from-the-start"),
  setUp: t("analysis-set-up"),
  paste: t("analysis-paste"),
  open: t("analysis-open"),
  openFile: t("analysis-open-file"),
  reading: t("analysis-reading"),
  unreadable: t("analysis-unreadable"),
  tooLarge: (megabytes: number) => t("analysis-too-large", { megabytes }),
  /** An error of the rules or of a file's reader. */
  refused: serverWords.error,

  /** Games are numbered without separators, as in the list. */
  found: (found: number, all: number) =>
    t("analysis-found", { found: String(found), all: String(all) }),
  player: t("analysis-player"),
  event: t("analysis-event"),
  versus: (first: string, second: string) => t("past-versus", { one: first, other: second }),
  won: (name: string) => t("analysis-won", { name }),
  plies: (count: number) => t("analysis-plies", { count }),
  openGame: (number: number) => t("analysis-open-game", { number: String(number) }),
  more: t("analysis-more"),
  recent: t("analysis-recent"),
  removeTitle: t("analysis-remove-title"),
  removeWarning: t("analysis-remove-warning"),

  pieces: t("analysis-pieces"),
  clear: t("analysis-clear"),
  toMove: t("analysis-to-move"),
  editHelp: t("analysis-edit-help"),
  white: t("analysis-white"),
  black: t("analysis-black"),
  draughtsmen: {
    w: capitalize(t("draughts-man", WHITE)),
    W: capitalize(t("draughts-king", WHITE)),
    b: capitalize(t("draughts-man", BLACK)),
    B: capitalize(t("draughts-king", BLACK)),
  },
  analyse: t("analysis-analyse"),

  engine: t("analysis-engine"),
  depth: (depth: number) => t("analysis-depth", { depth }),
  deeper: t("analysis-deeper"),
  stop: t("analysis-stop"),
  speed: (nodes: number) =>
    t("analysis-speed", {
      nodes: number(nodes, { notation: "compact", maximumSignificantDigits: 2 }),
    }),
  fromTables: t("analysis-from-tables"),
  engineSettings: t("analysis-engine-settings"),
  endless: t("analysis-endless"),
  lines: t("analysis-lines"),
  allLines: t("analysis-all-lines"),
  threads: t("analysis-threads"),
  hash: t("analysis-hash"),
  megabytes: (size: number) => number(size, { style: "unit", unit: "megabyte" }),
  bestLines: t("analysis-best-lines"),
  percent,
  /** `value` is 1, 0.5 or 0. */
  proven: (value: number) =>
    [t("analysis-loses"), t("analysis-draws"), t("analysis-wins")][2 * value] ?? "",
  expectedLead: t("analysis-expected-lead"),
  /** Signed, as in +2.5. */
  lead: (points: number) =>
    number(points, {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
      signDisplay: "exceptZero",
    }),
  owners: t("analysis-owners"),
  often: (share: number) => t("analysis-often", { share: percent(share) }),

  annotate: t("analysis-annotate"),
  comment: t("analysis-comment"),
  /** By PDN's number for it. */
  glyph: (nag: number) => t(`analysis-glyph-${nag}`),
  draw: t("analysis-draw"),
  drawHelp: t("analysis-draw-help"),
  erase: t("analysis-erase"),
  numbered: t("analysis-numbered"),

  moves: t("analysis-moves"),
  noMoves: t("analysis-no-moves"),
  playOn: t("analysis-play-on"),
  edit: t("analysis-edit"),
  promoteToMain: t("analysis-make-main"),
  deleteNode: t("analysis-prune"),
  undoDelete: t("analysis-undo-prune"),
  noStorage: t("analysis-no-storage"),
  unstored: t("analysis-unstored"),
  share: t("analysis-share"),
  shareHelp: t("analysis-share-help"),
  lossy: (formats: string[]) => t("analysis-lossy", { formats: formats.join(", ").toUpperCase() }),
  leftEnding: t("analysis-left-ending"),
};
