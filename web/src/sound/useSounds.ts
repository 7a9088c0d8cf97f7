import { useEffect } from "preact/hooks";
import type { Snapshot } from "../generated/messages";
import { ownName } from "../session/identity";
import { localSeats } from "../table/seats";
import { useChange } from "../ui/useChange";
import { cues } from "./cues";
import { playSound, resumeAudio } from "./audio";

const SECONDS_APART = 0.3;

/** Sounds what happens at a table from now on. */
export function useSounds(table: Snapshot) {
  useEffect(() => {
    const onClick = () => void resumeAudio();
    addEventListener("click", onClick);
    return () => removeEventListener("click", onClick);
  }, []);

  useChange(table, (before) => {
    const name = localSeats(table)[0]?.name ?? ownName();
    cues(before, table, name).forEach((cue, index) => playSound(cue, index * SECONDS_APART));
  });
}
