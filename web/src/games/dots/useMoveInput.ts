import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../family";
import { useAim, type Certainty } from "../grid/useAim";
import { pointText } from "./announcements";
import { boardOf, hasLiveDot, playablePoints, readMove, writeMove } from "./selectors";
import { stepBack, traceTo, type Chains } from "./tracing";

/** A move that has been pending and not yet sent. */
export type Draft =
  | { kind: "dot"; point: string; chains: Chains }
  | { kind: "redrawn"; point: string; chains: Chains }
  | { kind: "ground" };

export type MoveInput = ReturnType<typeof useMoveInput>;

/** Entering a move. A draft lasts until a move is made, so one that is refused can be mended. */
export function useMoveInput({ table, play }: BoardProps) {
  const board = boardOf(table);
  const seat = table.turn[0] ?? 1;
  const playable = useMemo(() => playablePoints(table.legal), [table.legal]);
  const [pending, setPending] = useState<Draft | null>(null);
  useLayoutEffect(() => setPending(null), [table.moves.length, table.result !== null]);

  function canChoose(point: string) {
    if (pending?.kind !== "redrawn") return playable.has(point);
    return point === pending.point || hasLiveDot(board, point, seat);
  }

  function choose(point: string, certainty: Certainty) {
    if (pending?.kind === "redrawn") {
      if (canChoose(point)) setPending({ ...pending, chains: traceTo(pending.chains, point) });
      return true;
    }
    setPending(null);
    const chains = playable.get(point);
    // A capture is the player's to decline, so it is shown before it is made.
    const isPlain = pending === null && chains?.length === 0;
    if (!chains || certainty === "rough" || (certainty === "sure" && !isPlain)) return false;
    play(writeMove(point, chains));
    return true;
  }

  const hinted = table.hint === null ? null : readMove(table.hint).point;
  const aim = useAim({
    table,
    size: board,
    focus: hinted ?? board.last,
    choose,
    describe: pointText,
  });

  function aimedDot(): Draft | null {
    const chains = aim.aimed !== null && playable.get(aim.aimed);
    return aim.aimed !== null && chains ? { kind: "dot", point: aim.aimed, chains } : null;
  }

  function begin(draft: Draft | null) {
    setPending(draft);
    aim.clear();
  }

  return {
    aim,
    seat,
    hinted,
    draft: pending ?? aimedDot(),
    hovered: aim.hovered !== null && canChoose(aim.hovered) ? aim.hovered : null,
    redraw: (point: string) => begin({ kind: "redrawn", point, chains: [] }),
    stepBack: () => {
      if (pending?.kind === "redrawn") setPending({ ...pending, chains: stepBack(pending.chains) });
    },
    previewGrounding: () => {
      begin({ kind: "ground" });
      aim.camera.fit();
    },
    cancel: () => begin(null),
  };
}
