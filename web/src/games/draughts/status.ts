// The line under the board.
import type { DraughtsBoard } from "../../generated/draughts";
import type { Snapshot } from "../../generated/messages";
import { turnText } from "../../table/seats";
import { boardOf, pieceOn } from "./selectors";
import { moveName } from "./squares";
import type { MoveInput } from "./useMoveInput";
import { words } from "./words";

/** The compulsory capture, if there is one. */
function captureText(board: DraughtsBoard, { ways, path, candidates }: MoveInput) {
  const taken = ways[0]?.captured.length ?? 0;
  if (taken === 0) return null;
  if (candidates.length > 0) return words.whichWay;
  if (path.length > 1) return words.keepJumping;
  return board.has_smaller_capture ? words.mustTakeMost(taken) : words.mustCapture;
}

/** Why the last click was refused. Null if it only deselected the piece. */
export function refusalText(board: DraughtsBoard, input: MoveInput) {
  if (input.refused === null) return null;
  const isOwn = pieceOn(board.squares, input.refused)?.colour === board.mover;
  return captureText(board, input) ?? (isOwn ? words.cannotMove : null);
}

export function statusText(table: Snapshot, input: MoveInput) {
  const board = boardOf(table);
  if (board.end && table.result?.reason === "board") return words.end(board.end, board.mover);
  if (input.candidates.length > 0) return words.whichWay;
  if (input.path.length > 1) return input.targets.length > 0 ? words.keepJumping : "";
  if (table.hint) return words.hint(moveName(table.hint, board));
  const isBusy = table.hinting || table.stop !== null;
  return (isBusy ? null : captureText(board, input)) ?? turnText(table);
}
