import { words } from "../words";
import { words as study } from "./words";
import "./study.css";

/** `isVoid` says that the match on the screen has ended by the program's fault. */
export function Progress({ done, goal, isVoid }: { done: number; goal: number; isVoid?: boolean }) {
  return (
    <label class="notice">
      <progress value={done} max={goal} />
      {words.progress(done, goal)}
      {isVoid && `. ${study.void}`}
    </label>
  );
}
