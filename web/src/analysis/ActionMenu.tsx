import type { Snapshot } from "../generated/messages";
import { words as reviewWords } from "../review/words";
import type { Session } from "../session/useSession";
import { AddToStudy } from "../studies/AddToStudy";
import { LinkButton, Button } from "../ui/Button";
import { analysisHref } from "./link";
import { ContinueButton } from "./ContinueButton";
import type { AnalysisState } from "./state";
import type { Deletion, Start, TreeNode } from "./tree";
import { deleteNode, movesTo, promoteToMain, undelete, variationStart } from "./tree";
import { words } from "./words";

const MAX_UNDO = 20;

interface Props {
  session: Session;
  table: Snapshot;
  start: Start;
  root: TreeNode;
  /** The node on the board. */
  node: TreeNode;
  ownSeat: number | null;
  deletions: Deletion[];
  /** A move on the reviewed line cannot be deleted. */
  isReviewed: boolean;
  /** Called after each edit of the tree, with the node to go to and the new undo stack. */
  onEdit: (then: TreeNode, deletions: Deletion[]) => void;
  onReview: (() => void) | null;
  /** Null if the analysis is in a study already. */
  toStudy: (() => AnalysisState) | null;
}

/** What can be done with the position on the board, and with the move that led to it. */
export function ActionMenu({ session, table, start, root, node, deletions, ...props }: Props) {
  const { ownSeat, isReviewed, onEdit, onReview, toStudy } = props;
  const [{ parent }, deleted] = [node, deletions.at(-1)];
  // The board still shows a deleted move until the position before it has come.
  const isInTree = parent?.children.includes(node);

  function promote() {
    promoteToMain(node);
    onEdit(node, deletions);
  }
  const remove = () => onEdit(parent ?? root, [...deletions, deleteNode(node)].slice(-MAX_UNDO));

  return (
    <div class="buttons">
      {onReview && (
        <Button variant="gold" icon="chart" label={reviewWords.review} onClick={onReview} />
      )}
      <ContinueButton {...{ session, table }} seat={ownSeat} />
      {toStudy && <AddToStudy title={table.title} analysis={toStudy} />}
      <LinkButton
        icon="pen"
        label={words.edit}
        href={analysisHref({ ...start, moves: movesTo(node), task: "set-up" })}
      />
      {isInTree && variationStart(node) && <Button label={words.promoteToMain} onClick={promote} />}
      {isInTree && !isReviewed && <Button label={words.deleteNode} onClick={remove} />}
      {deleted && (
        <Button
          icon="undo"
          label={words.undoDelete}
          onClick={() => onEdit(undelete(root, deleted), deletions.slice(0, -1))}
        />
      )}
    </div>
  );
}
