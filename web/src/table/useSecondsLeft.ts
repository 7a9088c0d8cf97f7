import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { Countdown } from "../generated/messages";
import { LiveContext } from "../session/contexts";

/** Counts down from the server's last value, and freezes while offline. Only the server flags a player. */
export function useSecondsLeft(countdown: Countdown) {
  const isLive = useContext(LiveContext);
  const heard = useMemo(() => performance.now(), [countdown]);
  const frozen = useMemo(() => (isLive ? null : performance.now()), [isLive]);
  const [, redraw] = useState({});
  const passed = countdown.running ? Math.max(0, (frozen ?? performance.now()) - heard) : 0;
  const ms = Math.max(0, countdown.ms - passed);
  useEffect(() => {
    if (!countdown.running || !isLive || ms === 0) return;
    const timer = setTimeout(() => redraw({}), (ms % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return Math.ceil(ms / 1000);
}
