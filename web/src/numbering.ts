// The numbers that people give to moves.
import { familyOf } from "./games/registry";
import type { Snapshot } from "./generated/messages";

/** For the move after so many plies. In draughts a pair shares a number, as in PDN: `4.`, then `4...`. */
export function moveNumber(table: Snapshot, plies: number) {
  const { startsMidPair } = familyOf(table);
  if (!startsMidPair) return { label: `${plies + 1}.`, isReply: false };
  const ply = plies + Number(startsMidPair(table));
  const isReply = ply % 2 === 1;
  return { label: `${(ply >> 1) + 1}${isReply ? "..." : "."}`, isReply };
}
