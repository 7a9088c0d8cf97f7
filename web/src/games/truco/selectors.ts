// Reads a snapshot for the table's parts. Nothing here decides what is legal.
import type { Snapshot } from "../../generated/messages";
import type { TrucoBoard, TrucoEvent } from "../../generated/truco";
import { withoutSeat } from "../../moves";
import { UNSEEN } from "./cards";

export const boardOf = (table: Snapshot) => table.board as TrucoBoard;

export type Place = "south" | "east" | "north" | "west";

const PAIRS: Place[] = ["south", "east", "north", "west"];

/** Where a seat is drawn when `nearest` is at the bottom. Play goes anticlockwise. */
export function placeOf(seat: number, nearest: number, seats: number): Place {
  const steps = (seat - nearest + seats) % seats;
  return PAIRS[(steps * PAIRS.length) / seats] ?? "north";
}

export type Call = "raise" | "accept" | "fold";

export const isCall = (move: string, call: Call) => withoutSeat(move) === call;

export const DOWN = "-down";

/** The legal move, if any, that plays the card at `index` of the viewer's hand. */
export function cardMove(legal: string[], card: string, index: number, down: boolean) {
  if (card === UNSEEN) return legal.filter((move) => /^card\d$/.test(move))[index];
  return legal.find((move) => move === (down ? card + DOWN : card));
}

export type Remark = Extract<TrucoEvent, { type: Call }>;

/** The last thing that a seat has said since a card was played or dealt. */
export function remarkOf(log: TrucoEvent[], seat: number) {
  const since = log.findLastIndex(({ type }) => type === "play" || type === "deal") + 1;
  return log
    .slice(since)
    .findLast((event): event is Remark => "seat" in event && event.seat === seat);
}

/** A finished trick stays in sight until the next card is played. */
export const trickInSight = (board: TrucoBoard) =>
  board.tricks.findLast(({ plays }) => plays.length > 0);

export const handsDealt = (log: TrucoEvent[]) => log.filter(({ type }) => type === "deal").length;

const isMove = ({ type }: TrucoEvent) => type !== "trick" && type !== "hand";

/** The index of the move that an event tells of. The end of a trick or a hand is no move. */
export function plyOf(log: TrucoEvent[], index: number) {
  const event = log[index];
  return event && isMove(event) ? log.slice(0, index).filter(isMove).length : null;
}

/** The event that tells of a move, and the end of any trick or hand that it brought. */
export function eventsOf(log: TrucoEvent[], ply: number) {
  const starts = log.flatMap((event, index) => (isMove(event) ? [index] : []));
  return log.slice(starts[ply] ?? log.length, starts[ply + 1]);
}
