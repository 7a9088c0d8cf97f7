import { useEffect, useState } from "preact/hooks";
import { clamp } from "../clamp";

const MS_PER_PLY = 800;

export type Playback = ReturnType<typeof usePlayback>;

/** A place in a game of `plies` plies, which moves on by itself while playing. */
export function usePlayback(plies: number, start: number) {
  const [{ ply, playing }, setState] = useState({ ply: start, playing: false });
  const go = (to: number, playing: boolean) =>
    setState({ ply: clamp(to, 0, plies), playing: playing && to < plies });

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => go(ply + 1, true), MS_PER_PLY);
    return () => clearTimeout(timer);
  }, [ply, playing]);

  return {
    ply,
    plies,
    playing,
    seek: (to: number) => go(to, false),
    toggle: () => go(ply < plies ? ply : 0, !playing),
  };
}
