import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../family";
import { useAim, type Certainty } from "../grid/useAim";
import { pointText } from "./news";
import { boardOf, hasLiveDot, openPoints, readMove, writeMove } from "./reading";
import { stepBack, traceTo, type Chains } from "./tracing";

/** A move that has been begun and not yet sent. */
export type Draft =
  | { kind: "dot"; point: string; chains: Chains }
  | { kind: "redrawn"; point: string; chains: Chains }
  | { kind: "ground" };

export type Entry = ReturnType<typeof useEntry>;

/** Entering a move. A draft lasts until a move is made, so one that is refused can be mended. */
export function useEntry({ table, play }: BoardProps) {
  const board = boardOf(table);
  const seat = table.turn[0] ?? 1;
  const open = useMemo(() => openPoints(table.legal), [table.legal]);
  const [begun, setBegun] = useState<Draft | null>(null);
  useLayoutEffect(() => setBegun(null), [table.moves.length, table.result !== null]);

  function canChoose(point: string) {
    if (begun?.kind !== "redrawn") return open.has(point);
    return point === begun.point || hasLiveDot(board, point, seat);
  }

  function choose(point: string, certainty: Certainty) {
    if (begun?.kind === "redrawn") {
      if (canChoose(point)) setBegun({ ...begun, chains: traceTo(begun.chains, point) });
      return true;
    }
    setBegun(null);
    const chains = open.get(point);
    // A capture is the player's to decline, so it is shown before it is made.
    const isPlain = begun === null && chains?.length === 0;
    if (!chains || certainty === "rough" || (certainty === "sure" && !isPlain)) return false;
    play(writeMove(point, chains));
    return true;
  }

  const hinted = table.hint === null ? null : readMove(table.hint).point;
  const aim = useAim({
    table,
    size: board,
    news: hinted ?? board.last,
    choose,
    describe: pointText,
  });

  function aimedDot(): Draft | null {
    const chains = aim.aimed !== null && open.get(aim.aimed);
    return aim.aimed !== null && chains ? { kind: "dot", point: aim.aimed, chains } : null;
  }

  function begin(draft: Draft | null) {
    setBegun(draft);
    aim.clear();
  }

  return {
    aim,
    seat,
    hinted,
    draft: begun ?? aimedDot(),
    hovered: aim.hovered !== null && canChoose(aim.hovered) ? aim.hovered : null,
    redraw: (point: string) => begin({ kind: "redrawn", point, chains: [] }),
    stepBack: () => {
      if (begun?.kind === "redrawn") setBegun({ ...begun, chains: stepBack(begun.chains) });
    },
    weighGrounding: () => {
      begin({ kind: "ground" });
      aim.camera.fit();
    },
    cancel: () => begin(null),
  };
}
