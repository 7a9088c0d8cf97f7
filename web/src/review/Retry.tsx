import type { ComponentChildren } from "preact";
import { familyOf } from "../games/registry";
import type { Snapshot } from "../generated/messages";
import type { Attempt, Slip } from "./faults";
import { words } from "./words";

interface Props {
  table: Snapshot;
  slip: Slip;
  attempt: Attempt;
  next: Slip | undefined;
  onRetry: (slip: Slip) => void;
  /** Ends it, at the slip's position. */
  onEnd: () => void;
  /** What else can be done after a good move. */
  children?: ComponentChildren;
}

/** A second try at a move. */
export function Retry({ table, slip, attempt, next, onRetry, onEnd, children }: Props) {
  const { Move } = familyOf(table);
  const isGood = attempt === "good";
  return (
    <div class={`retry ${attempt}`}>
      <p role="status">
        {words.attempts[attempt]} {attempt === "asked" && <Move move={slip.move} table={table} />}
      </p>
      {(attempt === "bad" || attempt === "other") && (
        <button class="button primary" onClick={() => onRetry(slip)}>
          {words.retry}
        </button>
      )}
      {isGood && next && (
        <button class="button primary" onClick={() => onRetry(next)}>
          {words.nextSlip}
        </button>
      )}
      {isGood && children}
      <button class="button" onClick={onEnd}>
        {isGood ? words.done : words.reveal}
      </button>
    </div>
  );
}
