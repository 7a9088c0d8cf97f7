// The line under the board.
import type { DraughtsBoard } from "../../generated/draughts";
import type { Snapshot } from "../../generated/messages";
import { turnText } from "../../table/seats";
import { boardOf, pieceOn } from "./reading";
import { moveName } from "./squares";
import type { Entry } from "./useEntry";
import { words } from "./words";

/** What the mover is bound to do, if anything. */
function duty(board: DraughtsBoard, { ways, path, candidates }: Entry) {
  const taken = ways[0]?.captured.length ?? 0;
  if (taken === 0) return null;
  if (candidates.length > 0) return words.whichWay;
  if (path.length > 1) return words.keepJumping;
  return board.has_smaller_capture ? words.mustTakeMost(taken) : words.mustCapture;
}

/** Why the square just chosen could not be. A tap on nothing much only lets go of the piece. */
export function refusalText(board: DraughtsBoard, entry: Entry) {
  if (entry.refused === null) return null;
  const isOwn = pieceOn(board.squares, entry.refused)?.colour === board.mover;
  return duty(board, entry) ?? (isOwn ? words.cannotMove : null);
}

export function statusText(table: Snapshot, entry: Entry) {
  const board = boardOf(table);
  if (board.end && table.result?.reason === "board") return words.end(board.end, board.mover);
  if (entry.candidates.length > 0) return words.whichWay;
  if (entry.path.length > 1) return entry.targets.length > 0 ? words.keepJumping : "";
  if (table.hint) return words.hint(moveName(table.hint, board));
  const hasNews = table.hinting || table.stop !== null;
  return (hasNews ? null : duty(board, entry)) ?? turnText(table);
}
