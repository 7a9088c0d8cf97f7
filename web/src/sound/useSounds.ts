import { useEffect } from "preact/hooks";
import type { Snapshot } from "../generated/messages";
import { ownName } from "../session/identity";
import { peopleHere } from "../table/seats";
import { useChange } from "../ui/useChange";
import { cues } from "./cues";
import { sound, wake } from "./speaker";

const SECONDS_APART = 0.3;

/** Sounds what happens at a table from now on. */
export function useSounds(table: Snapshot) {
  useEffect(() => {
    const onClick = () => void wake();
    addEventListener("click", onClick);
    return () => removeEventListener("click", onClick);
  }, []);

  useChange(table, (before) => {
    const name = peopleHere(table)[0]?.name ?? ownName();
    cues(before, table, name).forEach((cue, index) => sound(cue, index * SECONDS_APART));
  });
}
