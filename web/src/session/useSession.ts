import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import type {
  Action,
  Answer,
  ClubAnswer,
  ClubRequest,
  Query,
  Reply,
  Request,
} from "../generated/messages";
import { translated, translatedAnswer } from "../i18n/replies";
import { hrefs, type Route } from "../route";
import { saveFile } from "../ui/saveFile";
import { useChange } from "../ui/useChange";
import { ClubCalls } from "./clubCalls";
import { connect } from "./link";
import { forgetPending, keepPending, recallPending } from "./pending";
import { initial, reduce, type State } from "./state";

export interface Session extends State {
  /** No table can be asked for just now. */
  busy: boolean;
  /** The link is lost, or seems to be. */
  isDown: boolean;
  send: (request: Request) => void;
  act: (action: Action) => void;
  /** Sends an analysis query, and returns a way to stop listening. It is lost if the link is down. */
  ask: (query: Query, onAnswer: (answer: Answer) => void) => () => void;
  /** Fails with a message for the person, also if the link is cut before the answer. */
  club: <Type extends ClubAnswer["type"]>(
    request: ClubRequest,
    type: Type,
  ) => Promise<Extract<ClubAnswer, { type: Type }>>;
  /** Says hello again, as whoever this browser is now. */
  reconnect: () => void;
  dismiss: () => void;
}

function requestsFor(route: Route): Request[] {
  const away: Request = { type: "away", lobby: route.page === "lobby" };
  switch (route.page) {
    case "table":
      return [{ type: "join", table: route.id }];
    case "games":
      return [away, { type: "history", skip: 0 }];
    case "replay":
      return [away, { type: "replay", game: route.game }];
    case "results":
      return [away, { type: "study" }];
    case "tournament":
      return [{ type: "follow", tournament: route.id }];
    case "analysis":
    case "club":
    case "profile":
    case "home":
    case "lobby":
    case "puzzles":
    case "studies":
    case "study":
      return [away];
  }
}

/** Follows whatever the address bar shows, through lost connections too. */
export function useSession(route: Route): Session {
  const [state, dispatch] = useReducer(reduce, initial);
  const [queries] = useState({ asked: 0, listeners: new Map<number, (answer: Answer) => void>() });
  const [calls] = useState(() => new ClubCalls());
  function onReply(reply: Reply) {
    if (reply.type === "file") saveFile(reply);
    else if (reply.type === "club") calls.settle(reply.number, reply.answer);
    else if (reply.type === "answer")
      queries.listeners.get(reply.number)?.(translatedAnswer(reply.answer));
    else dispatch(translated(reply));
  }
  const [link] = useState(() =>
    connect({
      onReply,
      onLocal: dispatch,
      onStatus: (status) => {
        if (status === "down") calls.failAll();
        dispatch({ type: "status", status });
      },
    }),
  );
  const send = (request: Request) => {
    dispatch({ type: "sent", request });
    link.send(request);
  };

  useLayoutEffect(() => {
    const move = route.page === "table" && recallPending(route.id);
    if (move) dispatch({ type: "recalled", move });
  }, [route]);

  // A move whose table is left before its fate is known is kept for the next visit.
  useChange(state.pending, (before) => {
    if (state.pending) keepPending(state.pending);
    else if (route.page === "table" && route.id === before?.id) forgetPending(route.id);
  });

  // Before the page can be touched, or a quick tap's new table would be left at once.
  useLayoutEffect(() => {
    if (state.status === "up" && !state.me?.barred) requestsFor(route).forEach(send);
  }, [route, state.status, state.me]);

  // The first snapshot after a cut or a reload has shown that the move did not arrive.
  useLayoutEffect(() => {
    if (!state.stale && state.pending) link.send({ type: "act", action: state.pending.action });
  }, [state.stale]);

  useEffect(() => {
    if (state.created !== null) location.hash = hrefs.table(state.created);
  }, [state.created]);

  return {
    ...state,
    busy: state.creating || state.status !== "up",
    isDown: state.status === "down" || state.silent,
    send,
    act: (action) => send({ type: "act", action }),
    ask: (query, onAnswer) => {
      const number = ++queries.asked;
      queries.listeners.set(number, onAnswer);
      // A page's effects run before the one above, whose `away` would cancel the query.
      queueMicrotask(() => link.send({ type: "ask", number, query }));
      return () => queries.listeners.delete(number);
    },
    club: (request, type) =>
      calls.start(type, (number) =>
        state.status === "up" ? link.send({ type: "club", number, request }) : calls.failAll(),
      ),
    reconnect: () => link.reconnect?.(),
    dismiss: () => dispatch({ type: "dismiss" }),
  };
}
