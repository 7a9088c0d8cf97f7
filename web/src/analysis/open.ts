import type { ImportedGame } from "../generated/messages";
import { fromRecord, toHref, toStored } from "./state";
import { add, navigate } from "./storage";
import { lineThrough, type GameRecord } from "./tree";

/** Goes to an analysis of this game, at its end unless a ply is given. */
export function openGame({ record, players }: ImportedGame, ply = -1) {
  const whole = fromRecord(record as GameRecord, players);
  const state = { ...whole, cursor: lineThrough(whole.root).at(ply) ?? whole.root };
  navigate(toHref(state), add("work", toStored(state)));
}
