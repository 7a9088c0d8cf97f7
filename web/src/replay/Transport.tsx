import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "../ui/IconButton";
import { words } from "../words";
import type { Playback } from "./usePlayback";
import "./transport.css";

/** The buttons, the slider and the keys that move through a game. */
export function Transport({ ply, plies, playing, seek, toggle }: Playback) {
  useLayoutEffect(() => {
    const keys: Record<string, number> = {
      ArrowLeft: ply - 1,
      ArrowRight: ply + 1,
      Home: 0,
      End: plies,
    };
    const onKey = (event: KeyboardEvent) => {
      const to = keys[event.key];
      if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      seek(to);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <>
      <div class="controls">
        <IconButton icon="first" label={words.first} off={ply === 0} onClick={() => seek(0)} />
        <IconButton
          icon="back"
          label={words.previous}
          off={ply === 0}
          onClick={() => seek(ply - 1)}
        />
        <IconButton
          icon={playing ? "pause" : "resume"}
          label={playing ? words.offers.pause : words.play}
          look="primary"
          off={plies === 0}
          onClick={toggle}
        />
        <IconButton
          icon="next"
          label={words.next}
          off={ply === plies}
          onClick={() => seek(ply + 1)}
        />
        <IconButton
          icon="last"
          label={words.last}
          off={ply === plies}
          onClick={() => seek(plies)}
        />
      </div>
      <div class="slider">
        <input
          type="range"
          aria-label={words.ply}
          max={plies}
          value={ply}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <span>{words.plyOf(ply, plies)}</span>
      </div>
    </>
  );
}
