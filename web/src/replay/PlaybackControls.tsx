import { useLayoutEffect } from "preact/hooks";
import { IconButton } from "../ui/IconButton";
import { words } from "../words";
import { StepButtons, stepKeys } from "./StepButtons";
import type { Playback } from "./usePlayback";
import "./playback.css";

/** The buttons, the slider and the keys that move through a game. */
export function PlaybackControls({ ply, plies, playing, seek, toggle }: Playback) {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const to = stepKeys(ply, plies).get(event.key);
      if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      seek(to);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <>
      <StepButtons ply={ply} plies={plies} seek={seek}>
        <IconButton
          icon={playing ? "pause" : "resume"}
          label={playing ? words.offers.pause : words.play}
          variant="primary"
          off={plies === 0}
          onClick={toggle}
        />
      </StepButtons>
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
