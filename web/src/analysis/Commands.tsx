import type { Snapshot, Spot } from "../generated/messages";
import { words as reviewing } from "../review/words";
import type { Session } from "../session/useSession";
import { Icon } from "../ui/Icon";
import { hrefOf } from "./link";
import { PlayOn } from "./PlayOn";
import { branchOf, makeMain, movesTo, prune, restore, type Deletion, type Node } from "./tree";
import { words } from "./words";

const MOST_UNDONE = 20;

interface Props {
  session: Session;
  table: Snapshot;
  start: Omit<Spot, "moves">;
  root: Node;
  node: Node;
  ownSeat: number | null;
  deletions: Deletion[];
  /** Such a move stays, as the review speaks of it. */
  isReviewed: boolean;
  /** Told of each change to the tree: where to go, and what can now be undone. */
  onEdit: (then: Node, deletions: Deletion[]) => void;
  onReview: (() => void) | null;
}

/** What can be done with the position on the board, and with the move that led to it. */
export function Commands({ session, table, start, root, node, deletions, ...props }: Props) {
  const { ownSeat, isReviewed, onEdit, onReview } = props;
  const [{ parent }, deleted] = [node, deletions.at(-1)];
  // The board still shows a deleted move until the position before it has come.
  const isInTree = parent?.children.includes(node);

  function promote() {
    makeMain(node);
    onEdit(node, deletions);
  }
  const remove = () => onEdit(parent ?? root, [...deletions, prune(node)].slice(-MOST_UNDONE));

  return (
    <div class="buttons">
      {onReview && (
        <button class="button gold" onClick={onReview}>
          <Icon name="chart" />
          {reviewing.review}
        </button>
      )}
      <PlayOn {...{ session, table }} seat={ownSeat} />
      <a class="button" href={hrefOf({ ...start, moves: movesTo(node), task: "set-up" })}>
        <Icon name="pen" />
        {words.edit}
      </a>
      {isInTree && branchOf(node) && (
        <button class="button" onClick={promote}>
          {words.makeMain}
        </button>
      )}
      {isInTree && !isReviewed && (
        <button class="button" onClick={remove}>
          {words.prune}
        </button>
      )}
      {deleted && (
        <button
          class="button"
          onClick={() => onEdit(restore(root, deleted), deletions.slice(0, -1))}
        >
          <Icon name="undo" />
          {words.undoPrune}
        </button>
      )}
    </div>
  );
}
