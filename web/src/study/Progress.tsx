import { words } from "../words";
import "./study.css";

export function Progress({ done, goal }: { done: number; goal: number }) {
  return (
    <label class="notice">
      <progress value={done} max={goal} />
      {words.progress(done, goal)}
    </label>
  );
}
