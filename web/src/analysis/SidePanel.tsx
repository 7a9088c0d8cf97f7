import type { ComponentProps } from "preact";
import { ExplorerPanel } from "../explorer/ExplorerPanel";
import { familyOf } from "../games/registry";
import type { BadMove } from "../review/badMoves";
import { ReviewPanel } from "../review/ReviewPanel";
import type { ReviewResult } from "../review/useReview";
import { ActionMenu } from "./ActionMenu";
import { AnnotationPanel } from "./AnnotationPanel";
import { EnginePanel } from "./EnginePanel";
import { MoveTree } from "./MoveTree";
import type { Tag } from "./tags";
import { lineThrough, type TreeNode } from "./tree";
import type { Annotator } from "./useAnnotation";

interface Review extends ReviewResult {
  /** Null until a review is asked for. */
  line: TreeNode[] | null;
  badMoves: BadMove[];
  /** Null while the board is off that line. */
  ply: number | null;
  side: number;
}

interface Props extends Omit<ComponentProps<typeof ActionMenu>, "isReviewed" | "onReview"> {
  /** The game's header tags. */
  tags: Tag[];
  /** It is ahead of `node` while a position loads. */
  cursor: TreeNode;
  spots: ComponentProps<typeof ExplorerPanel>["spots"];
  unseen: string[];
  annotator: Annotator;
  review: Review;
  engine: Omit<ComponentProps<typeof EnginePanel>, "table" | "onPlay">;
  onPlay: (move: string) => void;
  onGo: (node: TreeNode | undefined) => void;
  onRetry: (badMove: BadMove) => void;
  onReview: (line: TreeNode[]) => void;
}

/** The review, the engine, the move tree, the annotation, the explorer and the actions. */
export function SidePanel({ review, engine, annotator, spots, ...props }: Props) {
  const { session, root, table, node, cursor, unseen, tags, onPlay, onGo, onRetry, onReview } =
    props;
  const { line, badMoves, ply, accounts } = review;
  const { Recorder } = familyOf(table);
  const main = lineThrough(root);
  // A review that found nothing at all may have failed.
  const isToReview = main.length > 1 && (main.at(-1) !== line?.at(-1) || accounts?.length === 0);

  return (
    <>
      {Recorder && (
        <Recorder
          {...{ table, unseen }}
          play={onPlay}
          isWanted={node.children.length === 0 && ply === null}
        />
      )}
      {line && (
        <ReviewPanel
          {...review}
          {...{ table, onRetry }}
          plies={line.length - 1}
          onSeek={(ply) => onGo(line[ply])}
        />
      )}
      <EnginePanel {...engine} {...{ table, onPlay }} />
      <MoveTree
        {...{ root, tags, cursor, table, onGo }}
        faults={new Map(badMoves.map((it) => [line?.[it.ply + 1], it.fault]))}
      />
      <AnnotationPanel {...{ table, annotator }} />
      {!Recorder && <ExplorerPanel {...{ session, spots, table, onPlay }} />}
      <ActionMenu
        {...props}
        isReviewed={ply !== null}
        onReview={isToReview ? () => onReview(main) : null}
      />
    </>
  );
}
