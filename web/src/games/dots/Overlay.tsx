import type { Snapshot } from "../../generated/messages";
import { AtPoint } from "../grid/AtPoint";
import { Dot } from "./Dot";
import { Chain } from "./Chain";
import { boardOf, looseDots } from "./selectors";
import { isClosed, openChain } from "./tracing";
import type { Draft, MoveInput } from "./useMoveInput";

function DraftMove({ seat, draft }: { seat: number; draft: Exclude<Draft, { kind: "ground" }> }) {
  const isSuggested = draft.kind === "dot";
  const loops = isSuggested ? draft.chains : draft.chains.filter(isClosed);
  const open = isSuggested ? [] : openChain(draft.chains);
  return (
    <g data-pen={seat}>
      {loops.map((chain, index) => (
        <Chain key={index} seat={seat} chain={chain} class="drafted" />
      ))}
      <polyline class="trace" points={open.join(" ")} />
      {[...new Set([...open.slice(0, 1), ...open.slice(-1)])].map((end) => (
        <AtPoint key={end} move={end} class="trace-end">
          <circle r={0.42} />
        </AtPoint>
      ))}
      <AtPoint move={draft.point} class={isSuggested ? "ghost" : "placed"}>
        <Dot seat={seat} />
      </AtPoint>
    </g>
  );
}

/** What lies over the position: the move being entered, and what an ending gives or gave. */
export function Overlay({ table, input }: { table: Snapshot; input: MoveInput }) {
  const { count, grounding, ending } = boardOf(table);
  const { draft, hovered, seat } = input;
  const pools = ending === "agreed" || table.stop === "made" ? count?.pools : [];
  const isGrounding = ending === "grounded" || draft?.kind === "ground";
  const loose = isGrounding && grounding ? looseDots(grounding) : [];
  return (
    <>
      {pools?.map(({ seat, chain }, index) => (
        <Chain key={index} seat={seat} chain={chain} class="pool" />
      ))}
      {loose.map((point) => (
        <AtPoint key={point} move={point} class="loose">
          <circle r={0.52} />
        </AtPoint>
      ))}
      {draft && draft.kind !== "ground" && <DraftMove seat={seat} draft={draft} />}
      {!draft && hovered !== null && (
        <AtPoint move={hovered} class="ghost">
          <Dot seat={seat} />
        </AtPoint>
      )}
    </>
  );
}
