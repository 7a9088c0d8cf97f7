import type { ComponentChildren } from "preact";
import { familyOf } from "../games/registry";
import type { Snapshot } from "../generated/messages";
import { Button } from "../ui/Button";
import type { Attempt, BadMove } from "./badMoves";
import { words } from "./words";

interface Props {
  table: Snapshot;
  badMove: BadMove;
  attempt: Attempt;
  next: BadMove | undefined;
  onRetry: (badMove: BadMove) => void;
  /** Ends the retry, at the position before the bad move. */
  onEnd: () => void;
  /** What else can be done after a good move. */
  children?: ComponentChildren;
}

/** "Learn from your mistakes": asks for a better move than the one played. */
export function Retry({ table, badMove, attempt, next, onRetry, onEnd, children }: Props) {
  const { Move } = familyOf(table);
  const isGood = attempt === "good";
  return (
    <div class={`retry ${attempt}`}>
      <p role="status">
        {words.attempts[attempt]}{" "}
        {attempt === "asked" && <Move move={badMove.move} table={table} />}
      </p>
      {(attempt === "bad" || attempt === "other") && (
        <Button variant="primary" label={words.retry} onClick={() => onRetry(badMove)} />
      )}
      {isGood && next && (
        <Button variant="primary" label={words.nextBadMove} onClick={() => onRetry(next)} />
      )}
      {isGood && children}
      <Button label={isGood ? words.done : words.reveal} onClick={onEnd} />
    </div>
  );
}
