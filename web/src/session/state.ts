import type {
  Action,
  CatalogGame,
  GameId,
  Listing,
  Me,
  Reply,
  Request,
  TournamentView,
} from "../generated/messages";
import { words as serverWords } from "../i18n/words";
import { words } from "../words";
import type { Local, Status } from "./link";
import { fateOf, pendingMove, type PendingMove } from "./pending";

export type ReplyOf<Type> = Extract<Reply, { type: Type }>;

/** All that the page knows of the other end. What has not come yet is null. */
export interface State {
  status: Status;
  silent: boolean;
  games: CatalogGame[];
  /** Where other devices find the server, if they can. */
  address: string | null;
  me: Me | null;
  seated: ReplyOf<"table"> | null;
  /** The link has been down since `seated` came. */
  stale: boolean;
  pending: PendingMove | null;
  /** A table was asked for and has not come yet. */
  creating: boolean;
  /** The table that the last such request brought. */
  created: string | null;
  lobby: Listing[] | null;
  tournament: TournamentView | null;
  history: ReplyOf<"history"> | null;
  replay: ReplyOf<"replay"> | null;
  study: ReplyOf<"study"> | null;
  participation: ReplyOf<"participation">["participation"] | null;
  gone: boolean;
  error: string | null;
  /** Unlike an error, it stays until it is dismissed. */
  warning: string | null;
  loading: number | null;
  saving: number | null;
}

export type Event =
  | Reply
  | Local
  | { type: "sent"; request: Request }
  | { type: "status"; status: Status }
  /** The browser has kept a move from an earlier visit to the table. */
  | { type: "recalled"; move: PendingMove }
  | { type: "dismiss" };

export const initial: State = {
  status: "connecting",
  silent: false,
  games: [],
  address: null,
  me: null,
  seated: null,
  stale: false,
  pending: null,
  creating: false,
  created: null,
  lobby: null,
  tournament: null,
  history: null,
  replay: null,
  study: null,
  participation: null,
  gone: false,
  error: null,
  warning: null,
  loading: null,
  saving: null,
};

function pendingAfter({ pending, seated }: State, action: Action) {
  // If both arrive unanswered, the table looks as if the move never had.
  if (action.type === "undo") return null;
  if (action.type !== "move" || !seated) return pending;
  // Of two moves on one turn the table takes the first.
  return pending ?? pendingMove(action, seated.id, seated.table);
}

function settlePending(state: State, { id, table }: ReplyOf<"table">): State {
  if (state.pending?.id !== id) return { ...state, pending: null };
  const fate = fateOf(state.pending, table);
  if (fate === "pending") return state;
  const isLostToCut = fate === "overtaken" && state.stale;
  return { ...state, pending: null, error: isLostToCut ? words.moveNotPlayed : state.error };
}

function afterSending(state: State, request: Request): State {
  const next = { ...state, error: null };
  switch (request.type) {
    case "create":
    case "volunteer":
      return { ...next, creating: true, created: null };
    case "enter":
      // The code may be that of the table that was just left.
      return { ...next, creating: true, created: null, seated: null };
    case "act":
      return { ...next, pending: pendingAfter(state, request.action) };
    case "follow":
    case "join":
      return { ...next, gone: false };
    case "away":
      return {
        ...next,
        creating: false,
        pending: null,
        lobby: null,
        history: null,
        replay: null,
        study: null,
        participation: null,
      };
    default:
      return next;
  }
}

function without(state: State, { table, round }: GameId): State {
  const seated =
    state.seated?.id === table && state.seated.table.round === round ? null : state.seated;
  if (!state.history) return { ...state, seated };
  const { games: listed, next } = state.history;
  const games = listed.filter(({ id }) => id.table !== table || id.round !== round);
  // The older games have moved up the list.
  const history = { ...state.history, games, next: next && next - listed.length + games.length };
  return { ...state, seated, history };
}

export function reduce(state: State, event: Event): State {
  switch (event.type) {
    case "sent":
      return afterSending(state, event.request);
    case "status":
      return { ...state, status: event.status, creating: false, stale: true };
    case "recalled":
      return { ...state, pending: event.move, stale: true };
    case "silent":
      return { ...state, silent: event.silent };
    case "dismiss":
      return { ...state, error: null, warning: null };
    case "loading":
    case "saving":
      return { ...state, [event.type]: event.share };
    case "unstored":
      return { ...state, warning: words.unstored };
    case "unfetched":
    case "crashed":
      return { ...state, creating: false, pending: null, error: words[event.type] };
    case "catalog":
      return { ...state, games: event.games, address: event.address };
    case "table": {
      const next = { ...settlePending(state, event), seated: event, stale: false, gone: false };
      // The table that was left may still report a move before the new one arrives.
      const isNew = state.creating && event.id !== state.seated?.id;
      return isNew ? { ...next, creating: false, created: event.id } : next;
    }
    case "me": {
      const isAnother = state.me !== null && state.me.name !== event.me.name;
      return { ...state, me: event.me, seated: isAnother ? null : state.seated };
    }
    case "tournament":
      return { ...state, tournament: event.tournament };
    case "paired":
      return { ...state, created: event.table };
    case "lobby":
      return { ...state, lobby: event.rooms };
    case "history": {
      const earlier = state.history?.games.slice(0, event.skip) ?? [];
      return { ...state, history: { ...event, games: [...earlier, ...event.games] } };
    }
    case "removed":
      return without(state, event.game);
    case "replay":
      return { ...state, replay: event };
    case "study":
      return { ...state, study: event };
    case "participation":
      return { ...state, participation: event.participation };
    case "gone":
      return { ...state, seated: null, pending: null, gone: true };
    case "error":
      return { ...state, creating: false, pending: null, error: serverWords.error(event.error) };
    case "answer":
    case "club":
    case "file":
    case "beat":
      return state;
  }
}
