// The announcements of Dots, for screen readers and sound.
import type { Announcement, Announcer } from "../../announce/announcements";
import { words as spoken } from "../../announce/words";
import type { Snapshot } from "../../generated/messages";
import { nameOf } from "../../table/seats";
import { parsePoint } from "../grid/points";
import { boardOf, readMove } from "./selectors";
import { isClosed, type Chains } from "./tracing";
import { words } from "./words";

/** Without the space it may be read as one decimal number. */
const spaced = (point: string) => point.replace(",", ", ");

export const announceDots: Announcer = (table, ply) => {
  const { bases, score } = boardOf(table);
  const { seat, move = "" } = table.moves[ply] ?? {};
  const { point } = readMove(move);
  // The status line tells of grounding.
  if (!seat || point === null) return [];
  const told: Announcement = {
    text: spoken.played(nameOf(table, seat), spaced(point)),
    sound: "dot",
  };
  const base = bases.find((it) => it.ply === ply + 1);
  if (!base) return [told];
  const text = spoken.captured(nameOf(table, base.seat), words.score(score));
  return [told, { text, sound: "capture" }];
};

/** A point, and what is on it. */
export function pointText(table: Snapshot, point: string) {
  const { dots, holders } = boardOf(table);
  const { x, y } = parsePoint(point);
  const [dot, holder] = [dots, holders].map((rows) => Number(rows[y]?.[x]));
  const label = spaced(point);
  if (dot) return (dot === holder ? spoken.dot : spoken.capturedDot)(label, nameOf(table, dot));
  return holder ? spoken.inBase(label, nameOf(table, holder)) : spoken.empty(label);
}

/** Announces the progress of a chain that is being redrawn. */
export function tracingText(chains: Chains) {
  const chain = chains.at(-1) ?? [];
  const end = chain.at(-1);
  if (end === undefined) return null;
  return isClosed(chain) ? spoken.chainClosed : spoken.chainAt(spaced(end));
}
