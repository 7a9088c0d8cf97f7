import { Curve } from "../charts/marks";
import { xPercent, linearScale, yPercent } from "../charts/scale";
import type { Note } from "../generated/messages";
import { useScrollIntoView } from "../ui/useScrollIntoView";
import { GLYPHS, type BadMove } from "./badMoves";

interface Props {
  notes: Note[];
  badMoves: BadMove[];
  plies: number;
  /** The ply to mark, if the board is on this line. */
  ply: number | null;
  /** Shows side 2's chance in place of side 1's. */
  flipped: boolean;
  label: string;
  onSeek: (ply: number) => void;
}

/** The win chance over a game. Keyboards and screen readers use the list beside it. */
export function EvalGraph({ notes, badMoves, plies, ply, flipped, label, onSeek }: Props) {
  const x = linearScale(0, Math.max(plies, 1));
  const y = flipped ? linearScale(1, 0) : linearScale(0, 1);
  const points = notes.flatMap(({ ply, chance }): [number, number][] =>
    chance === null ? [] : [[ply, chance]],
  );
  const chanceAt = (ply: number) => points.findLast(([at]) => at <= ply)?.[1] ?? 0.5;
  return (
    <div
      ref={useScrollIntoView<HTMLDivElement>()}
      class="graph"
      role="img"
      aria-label={label}
      onClick={({ currentTarget, clientX }) => {
        const { left, width } = currentTarget.getBoundingClientRect();
        onSeek(Math.round((plies * (clientX - left)) / width));
      }}
    >
      <Curve x={x} y={y} points={points} filled>
        <path class="even" d="M0 50h100" />
        {ply !== null && <path class="here" d={`M${x.at(ply)} 0v100`} />}
      </Curve>
      {badMoves.map(({ ply, fault }) => (
        <b
          key={ply}
          class={`glyph ${fault}`}
          style={{ left: xPercent(x, ply), top: yPercent(y, chanceAt(ply)) }}
        >
          {GLYPHS[fault]}
        </b>
      ))}
    </div>
  );
}
