import type { ComponentProps } from "preact";
import { familyOf } from "../games/registry";
import type { Snapshot, Spot } from "../generated/messages";
import type { Slip } from "../review/faults";
import { ReviewPanel } from "../review/ReviewPanel";
import type { Findings } from "../review/useReview";
import type { Session } from "../session/useSession";
import { Commands } from "./Commands";
import { Engine } from "./Engine";
import { MoveTree } from "./MoveTree";
import type { Tag } from "./tags";
import { lineThrough, type Deletion, type Node } from "./tree";

interface Review extends Findings {
  /** Null until a review is asked for. */
  line: Node[] | null;
  slips: Slip[];
  /** Null while the board is off that line. */
  ply: number | null;
  side: number;
}

interface Props {
  session: Session;
  start: Omit<Spot, "moves">;
  root: Node;
  /** The record's own. */
  tags: Tag[];
  table: Snapshot;
  /** The one on the board. The cursor may be ahead of it. */
  node: Node;
  cursor: Node;
  unseen: string[];
  ownSeat: number | null;
  deletions: Deletion[];
  review: Review;
  engine: Omit<ComponentProps<typeof Engine>, "table" | "onPlay">;
  onPlay: (move: string) => void;
  onGo: (node: Node | undefined) => void;
  onRetry: (slip: Slip) => void;
  onReview: (line: Node[]) => void;
  onEdit: (then: Node, deletions: Deletion[]) => void;
}

/** What stands beside the analysis board. */
export function Panel({ root, table, node, cursor, unseen, review, engine, ...props }: Props) {
  const { session, start, tags, ownSeat, deletions, onPlay, onGo, onRetry, onReview, onEdit } =
    props;
  const { line, slips, ply, accounts } = review;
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
      <Engine {...engine} {...{ table, onPlay }} />
      <MoveTree
        {...{ root, tags, cursor, table, onGo }}
        faults={new Map(slips.map((it) => [line?.[it.ply + 1], it.fault]))}
      />
      <Commands
        {...{ session, table, start, root, node, ownSeat, deletions, onEdit }}
        isReviewed={ply !== null}
        onReview={isToReview ? () => onReview(main) : null}
      />
    </>
  );
}
