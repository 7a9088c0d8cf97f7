import { words } from "../words";
import { words as study } from "./words";
import "./study.css";

interface Props {
  done: number;
  goal: number;
  /** Whether the match on the screen has ended by the program's fault. */
  isVoid?: boolean;
}

export function Progress({ done, goal, isVoid }: Props) {
  return (
    <label class="notice">
      <progress value={done} max={goal} />
      {words.progress(done, goal)}
      {isVoid && `. ${study.void}`}
    </label>
  );
}
