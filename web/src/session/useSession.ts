import { useEffect, useReducer, useState } from "preact/hooks";
import type { Action, Request, Setup } from "../generated/messages";
import { tableHref } from "../route";
import { connect } from "./link";
import { initial, reduce, type State } from "./state";

export interface Session extends State {
  create: (setup: Setup) => void;
  act: (action: Action) => void;
  dismiss: () => void;
}

/** Keeps the table that is joined and the table in the address bar (`routed`) the same. */
export function useSession(routed: string | null): Session {
  const [state, dispatch] = useReducer(reduce, initial);
  const [link] = useState(() =>
    connect({ onReply: dispatch, onStatus: (status) => dispatch({ type: "status", status }) }),
  );
  const send = (request: Request) => {
    dispatch(request);
    link.send(request);
  };

  useEffect(() => {
    if (routed !== null && routed !== state.seated?.id) send({ type: "join", table: routed });
  }, [routed]);

  useEffect(() => {
    if (state.created !== null) location.hash = tableHref(state.created);
  }, [state.created]);

  return {
    ...state,
    create: (setup) => send({ type: "create", setup }),
    act: (action) => send({ type: "act", action }),
    dismiss: () => dispatch({ type: "dismiss" }),
  };
}
