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
import { lineThrough, type Node } from "./tree";
import { words } from "./words";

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
  table: Snapshot;
  /** The one on the board. The cursor may be ahead of it. */
  node: Node;
  cursor: Node;
  unseen: string[];
  review: Review;
  engine: Omit<ComponentProps<typeof Engine>, "table" | "onPlay">;
  onPlay: (move: string) => void;
  onGo: (node: Node | undefined) => void;
  onRetry: (slip: Slip) => void;
  onReview: (line: Node[]) => void;
}

/** What stands beside the analysis board. */
export function Panel({ root, table, node, cursor, unseen, review, engine, ...props }: Props) {
  const { session, start, onPlay, onGo, onRetry, onReview } = props;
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
      <section aria-label={words.moves} class="move-tree">
        <h2>{words.moves}</h2>
        {main.length === 1 && <p class="aside">{words.noMoves}</p>}
        <MoveTree
          {...{ cursor, table, onGo }}
          from={root}
          faults={new Map(slips.map((it) => [line?.[it.ply + 1], it.fault]))}
        />
      </section>
      <Commands
        {...{ session, table, start, node, onGo }}
        isReviewed={ply !== null}
        onReview={isToReview ? () => onReview(main) : null}
      />
    </>
  );
}
