import { useContext } from "preact/hooks";
import type { Countdown } from "../generated/messages";
import { LiveContext } from "../session/contexts";
import { classes } from "../ui/classes";
import { useSecondsLeft } from "./useSecondsLeft";

const LOW_SECONDS = 20;

export function Clock({ left, label }: { left: Countdown; label: string }) {
  const seconds = useSecondsLeft(left);
  const isLive = useContext(LiveContext);
  const look = classes("clock", {
    running: left.running && isLive,
    frozen: !isLive,
    low: seconds <= LOW_SECONDS,
  });
  return (
    <span class={look} role="timer" aria-label={label}>
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
    </span>
  );
}
