import type { Snapshot, Spot } from "../generated/messages";
import { words as reviewing } from "../review/words";
import type { Session } from "../session/useSession";
import { Icon } from "../ui/Icon";
import { hrefOf } from "./link";
import { playOn } from "./playOn";
import { branchOf, makeMain, movesTo, prune, type Node } from "./tree";
import { words } from "./words";

interface Props {
  session: Session;
  table: Snapshot;
  start: Omit<Spot, "moves">;
  node: Node;
  /** Such a move stays, as the review speaks of it. */
  isReviewed: boolean;
  onGo: (node: Node) => void;
  onReview: (() => void) | null;
}

/** What can be done with the position on the board, and with the move that led to it. */
export function Commands({ session, table, start, node, isReviewed, onGo, onReview }: Props) {
  const card = session.games.find(({ name }) => name === table.name);
  const { parent } = node;
  const change = (edit: (node: Node) => void, then: Node) => () => {
    edit(node);
    onGo(then);
  };
  return (
    <div class="buttons">
      {onReview && (
        <button class="button gold" onClick={onReview}>
          <Icon name="chart" />
          {reviewing.review}
        </button>
      )}
      {card && !table.result && (
        <button
          class="button"
          disabled={session.busy}
          onClick={() => session.send({ type: "create", setup: playOn(table, card) })}
        >
          <Icon name="resume" />
          {words.playOn}
        </button>
      )}
      <a class="button" href={hrefOf({ ...start, moves: movesTo(node), task: "set-up" })}>
        <Icon name="pen" />
        {words.edit}
      </a>
      {branchOf(node) && (
        <button class="button" onClick={change(makeMain, node)}>
          {words.makeMain}
        </button>
      )}
      {parent && !isReviewed && (
        <button class="button" onClick={change(prune, parent)}>
          {words.prune}
        </button>
      )}
    </div>
  );
}
