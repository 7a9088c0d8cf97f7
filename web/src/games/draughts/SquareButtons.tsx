import type { TargetedKeyboardEvent } from "preact";
import { classes } from "../../ui/classes";
import { pieceOn } from "./reading";
import { placeOf, squareName, squaresOf, type Layout } from "./squares";
import type { Entry } from "./useEntry";
import type { Scene } from "./useUnfolding";
import { words } from "./words";

interface Props {
  scene: Scene;
  layout: Layout;
  entry: Entry;
  /** For a spectator. */
  disabled: boolean;
}

/** The dark squares, in the screen's order. Tab visits those that can be chosen, and arrows all. */
export function SquareButtons({ scene, layout, entry, disabled }: Props) {
  const { squares, path, jumped } = scene;
  const all = squaresOf(layout.size);
  const mustCapture = entry.ways.some(({ captured }) => captured.length > 0);

  function occupant(square: number) {
    if (square === path.at(-1)) return pieceOn(squares, path[0] ?? square);
    return square === path[0] ? null : pieceOn(squares, square);
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>, index: number) {
    const { currentTarget, key } = event;
    if (key === "Escape") entry.takeBack();
    const row = layout.size / 2;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -row, ArrowDown: row }[key];
    if (step === undefined) return;
    event.preventDefault();
    currentTarget.parentElement?.querySelectorAll("button")[index + step]?.focus();
  }

  return (layout.turned ? all.reverse() : all).map((square, index) => {
    const { x, y } = placeOf(square, layout);
    const [movable, target] = [entry.movable.includes(square), entry.targets.includes(square)];
    const chosen = square === entry.path.at(-1);
    const end = !target && !chosen && entry.ends.includes(square);
    const bound = movable && mustCapture;
    const state = { jumped: jumped.includes(square), target, bound, movable };
    return (
      <button
        key={square}
        class={classes("dark-square", { movable, target, end, chosen, bound })}
        style={{ gridArea: `${y + 1} / ${x + 1}` }}
        aria-label={words.square(squareName(square, layout), occupant(square), state)}
        aria-pressed={chosen || undefined}
        tabIndex={movable || target || chosen ? 0 : -1}
        data-play={movable || target || undefined}
        disabled={disabled}
        // A pointer has chosen already, on pressing.
        onClick={({ detail }) => detail === 0 && entry.choose(square)}
        onKeyDown={(event) => onKeyDown(event, index)}
      />
    );
  });
}
