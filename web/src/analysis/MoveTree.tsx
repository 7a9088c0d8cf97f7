import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Fault, Snapshot } from "../generated/messages";
import { moveNumber } from "../numbering";
import { GLYPHS } from "../review/faults";
import { words as review } from "../review/words";
import { commentAfter, commentBefore, commentIn, marksIn, type Tag } from "./tags";
import { lineFrom, rivalsOf, type Node } from "./tree";
import { words } from "./words";

interface Props {
  cursor: Node;
  table: Snapshot;
  faults: Map<Node | undefined, Fault>;
  onGo: (node: Node) => void;
}

const Comment = ({ text }: { text: string }) => (text ? <i class="comment">{text} </i> : null);

const isInterrupted = (node: Node) =>
  commentIn(node.tags) + commentAfter(node.tags) !== "" || rivalsOf(node).length > 0;

/** A line, with each variation set in below the move that it replaces. Arrow keys walk it, so Tab need not. */
function Line(props: Props & { from: Node }) {
  const { from, cursor, table, faults, onGo } = props;
  const { Move } = familyOf(table);
  return lineFrom(from).map((node, index, line) => {
    const [fault, preface] = [faults.get(node), commentBefore(node.tags)];
    const marks = marksIn(node.tags).filter((mark) => !fault || mark !== GLYPHS[fault]);
    const [{ label, isReply }, before] = [moveNumber(table, node.ply - 1), line[index - 1]];
    const isUnbroken = before && !isInterrupted(before) && !preface;
    return (
      <Fragment key={node.ply}>
        <Comment text={preface} />
        <button
          class="ply"
          aria-current={node === cursor}
          tabIndex={node === cursor ? 0 : -1}
          onClick={() => onGo(node)}
        >
          {!(isReply && isUnbroken) && <small>{label}</small>}
          <Move move={node.move} table={table} />
          {marks.length > 0 && <span>{marks.join(" ")}</span>}
          {fault && (
            <b role="img" aria-label={review.fault(fault)}>
              {GLYPHS[fault]}
            </b>
          )}
        </button>
        <Comment text={commentIn(node.tags)} />
        {rivalsOf(node).map((rival) => (
          <div key={rival.move} class="variation">
            <Line {...props} from={rival} />
          </div>
        ))}
        <Comment text={commentAfter(node.tags)} />
      </Fragment>
    );
  });
}

/** The whole tree after the game's own comment, in a box that scrolls with the cursor. */
export function MoveTree({ root, tags, ...props }: Props & { root: Node; tags: Tag[] }) {
  const box = useRef<HTMLDivElement>(null);
  // `scrollIntoView` would scroll the board away too.
  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return;
    const ply = list.querySelector<HTMLElement>('[aria-current="true"]');
    const [top, height] = [ply?.offsetTop ?? 0, ply?.offsetHeight ?? 0];
    const isSeen = top >= list.scrollTop && top + height <= list.scrollTop + list.clientHeight;
    if (!isSeen) list.scrollTop = top - (list.clientHeight - height) / 2;
  }, [props.cursor]);
  return (
    <section aria-label={words.moves} class="move-tree">
      <h2>{words.moves}</h2>
      <div ref={box} class="scroll" tabIndex={0}>
        <Comment text={commentIn(tags)} />
        {root.children.length === 0 && <p class="aside">{words.noMoves}</p>}
        <Line {...props} from={root} />
      </div>
    </section>
  );
}
