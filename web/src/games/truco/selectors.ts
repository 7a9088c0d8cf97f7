// Reads a snapshot for the table's parts. Nothing here decides what is legal.
import type { TrucoEvent } from "../../generated/cards";
import type { EnvidoBoard, EnvidoEvent } from "../../generated/envido";
import type { Snapshot } from "../../generated/messages";
import type { TrucoBoard } from "../../generated/truco";
import { withoutSeat } from "../../moves";
import { UNSEEN } from "./cards";

export type CardEvent = TrucoEvent | EnvidoEvent;

type Common = keyof TrucoBoard & keyof EnvidoBoard;

/** What both families' boards have, and whatever its own family adds. */
export type CardBoard = Pick<TrucoBoard, Exclude<Common, "log">> &
  Partial<Omit<TrucoBoard, Common> & Omit<EnvidoBoard, Common>> & { log: CardEvent[] };

export const boardOf = (table: Snapshot) => table.board as CardBoard;

export const hasEnvido = ({ family }: { family: string }) => family === "envido";

/** The cards that are marked as the best. With a muestra, those are the piezas alone. */
export function trumpsOf(table: Snapshot) {
  const { manilhas } = boardOf(table);
  return manilhas.length > 4 ? manilhas.slice(4) : manilhas;
}

/** By the number of seats. Play goes anticlockwise. */
const PLACES: Record<number, string[]> = {
  2: ["south", "north"],
  4: ["south", "east", "north", "west"],
  6: ["south", "east lower", "east upper", "north", "west upper", "west lower"],
};

/** Where a seat is drawn when `nearest` is at the bottom. */
export const placeOf = (seat: number, nearest: number, seats: number) =>
  PLACES[seats]?.[(seat - nearest + seats) % seats] ?? "north";

/** A move without its seat, or the counts that were said after it. */
export const actionOf = (move: string) => withoutSeat(move).replace(/ .*/, "");

export const isCall = (move: string, call: string) => actionOf(move) === call;

export const DOWN = "-down";

/** The legal move, if any, that plays the card at `index` of the viewer's hand. */
export function cardMove(legal: string[], card: string, index: number, down: boolean) {
  if (card === UNSEEN) return legal.filter((move) => /^card\d$/.test(move))[index];
  return legal.find((move) => move === (down ? card + DOWN : card));
}

export type Remark = Exclude<Extract<CardEvent, { seat: number }>, { type: "play" | "show" }>;

/** The last thing that a seat has said since a card was played or dealt. */
export function remarkOf(log: CardEvent[], seat: number) {
  const since = log.findLastIndex(({ type }) => type === "play" || type === "deal") + 1;
  return log
    .slice(since)
    .findLast((it): it is Remark => "seat" in it && it.seat === seat && it.type !== "show");
}

/** Whether a remark is a call or a raise that has yet to be answered. */
export function isOpen({ log, asked, contest }: CardBoard, remark: Remark) {
  if (remark.type === "raise") return remark.stake === asked && !contest;
  return !!contest && remark === log.findLast(({ type }) => type === "call");
}

/** A finished trick stays in sight until the next card is played. */
export const trickInSight = (board: CardBoard) =>
  board.tricks.findLast(({ plays }) => plays.length > 0);

export const handsDealt = (log: CardEvent[]) => log.filter(({ type }) => type === "deal").length;

const MOVES = ["deal", "play", "raise", "accept", "fold", "call", "leave"];

export const isMove = ({ type }: CardEvent) => MOVES.includes(type);

/** The index of the move that an event tells of. What follows from a move is no move. */
export function plyOf(log: CardEvent[], index: number) {
  const event = log[index];
  return event && isMove(event) ? log.slice(0, index).filter(isMove).length : null;
}

/** The event that tells of a move, and all that it brought. */
export function eventsOf(log: CardEvent[], ply: number) {
  const starts = log.flatMap((event, index) => (isMove(event) ? [index] : []));
  return log.slice(starts[ply] ?? log.length, starts[ply + 1]);
}
