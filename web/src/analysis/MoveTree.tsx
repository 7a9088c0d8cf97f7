import { Fragment } from "preact";
import { familyOf } from "../games/registry";
import type { Fault, Snapshot } from "../generated/messages";
import { moveNumber } from "../numbering";
import { GLYPHS } from "../review/faults";
import { words as review } from "../review/words";
import { commentOf, lineFrom, rivalsOf, type Node } from "./tree";

interface Props {
  /** The first move of a line, or the start. */
  from: Node;
  cursor: Node;
  table: Snapshot;
  faults: Map<Node | undefined, Fault>;
  onGo: (node: Node) => void;
}

/** A line, with each variation set in below the move that it replaces. Arrow keys walk it, so Tab need not. */
export function MoveTree(props: Props) {
  const { from, cursor, table, faults, onGo } = props;
  const { Move } = familyOf(table);
  return lineFrom(from).map((node, index, line) => {
    const [fault, comment] = [faults.get(node), commentOf(node)];
    const [{ label, isReply }, before] = [moveNumber(table, node.ply - 1), line[index - 1]];
    const isUnbroken = before && !commentOf(before) && rivalsOf(before).length === 0;
    return (
      <Fragment key={node.ply}>
        <button
          class="ply"
          aria-current={node === cursor}
          tabIndex={node === cursor ? 0 : -1}
          onClick={() => onGo(node)}
        >
          {!(isReply && isUnbroken) && <small>{label}</small>}
          <Move move={node.move} table={table} />
          {fault && (
            <b role="img" aria-label={review.fault(fault)}>
              {GLYPHS[fault]}
            </b>
          )}
        </button>
        {comment && <i class="comment">{comment}</i>}
        {rivalsOf(node).map((rival) => (
          <div key={rival.move} class="variation">
            <MoveTree {...props} from={rival} />
          </div>
        ))}
      </Fragment>
    );
  });
}
