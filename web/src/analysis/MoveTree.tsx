import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Severity, Snapshot } from "../generated/messages";
import { moveNumber } from "../numbering";
import { GLYPHS } from "../review/badMoves";
import { words as reviewWords } from "../review/words";
import { commentAfter, commentBefore, commentIn, glyphsIn, type Tag } from "./tags";
import { lineFrom, variationsOf, type TreeNode } from "./tree";
import { words } from "./words";

interface Props {
  cursor: TreeNode;
  table: Snapshot;
  faults: Map<TreeNode | undefined, Severity>;
  onGo: (node: TreeNode) => void;
}

const Comment = ({ text }: { text: string }) => (text ? <i class="comment">{text} </i> : null);

const isInterrupted = (node: TreeNode) =>
  commentIn(node.tags) + commentAfter(node.tags) !== "" || variationsOf(node).length > 0;

/** A line, with each variation indented under the move that it replaces. It has one tab stop. */
function Line(props: Props & { from: TreeNode }) {
  const { from, cursor, table, faults, onGo } = props;
  const { Move } = familyOf(table);
  return lineFrom(from).map((node, index, line) => {
    const [fault, preface] = [faults.get(node), commentBefore(node.tags)];
    const glyphs = glyphsIn(node.tags).filter((mark) => !fault || mark !== GLYPHS[fault]);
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
          {glyphs.length > 0 && <span>{glyphs.join(" ")}</span>}
          {fault && (
            <b role="img" aria-label={reviewWords.fault(fault)}>
              {GLYPHS[fault]}
            </b>
          )}
        </button>
        <Comment text={commentIn(node.tags)} />
        {variationsOf(node).map((variation) => (
          <div key={variation.move} class="variation">
            <Line {...props} from={variation} />
          </div>
        ))}
        <Comment text={commentAfter(node.tags)} />
      </Fragment>
    );
  });
}

/** The whole tree after the game's own comment, in a box that scrolls with the cursor. */
export function MoveTree({ root, tags, ...props }: Props & { root: TreeNode; tags: Tag[] }) {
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
