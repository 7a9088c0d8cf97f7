import type { GameCard, Reply, Request, Snapshot } from "../generated/messages";
import { titled } from "../words";
import type { Status } from "./link";

/** All that the page knows of the other end. */
export interface State {
  status: Status;
  games: GameCard[];
  seated: { id: string; table: Snapshot } | null;
  /** A table was asked for and has not come yet. */
  creating: boolean;
  /** The table that the last `create` brought. */
  created: string | null;
  gone: boolean;
  error: string | null;
}

export type Event = Request | Reply | { type: "status"; status: Status } | { type: "dismiss" };

export const initial: State = {
  status: "connecting",
  games: [],
  seated: null,
  creating: false,
  created: null,
  gone: false,
  error: null,
};

export function reduce(state: State, event: Event): State {
  switch (event.type) {
    case "status":
      return { ...state, status: event.status, creating: false };
    case "catalog":
      return { ...state, games: event.games };
    case "create":
      return { ...state, creating: true, error: null };
    case "join":
      return { ...state, gone: false, error: null };
    case "act":
    case "dismiss":
      return { ...state, error: null };
    case "table": {
      const next = { ...state, seated: { id: event.id, table: event.table }, gone: false };
      // The table that was left may still report a move before the new one arrives.
      const isNew = state.creating && event.id !== state.seated?.id;
      return isNew ? { ...next, creating: false, created: event.id } : next;
    }
    case "gone":
      return { ...state, seated: null, gone: true };
    case "error":
      return { ...state, creating: false, error: titled(event.message) };
  }
}
