import { useEffect, useMemo, useState } from "preact/hooks";
import type { Countdown } from "../generated/messages";

/** Counts on from the server's last word. Only the server says when time is up. */
export function useSecondsLeft(countdown: Countdown) {
  const heard = useMemo(() => performance.now(), [countdown]);
  const [, redraw] = useState({});
  const ms = Math.max(0, countdown.ms - (countdown.running ? performance.now() - heard : 0));
  useEffect(() => {
    if (!countdown.running || ms === 0) return;
    const timer = setTimeout(() => redraw({}), (ms % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return Math.ceil(ms / 1000);
}
