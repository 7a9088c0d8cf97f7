import type { Note } from "../generated/messages";
import { useInSight } from "../ui/useInSight";
import { GLYPHS, type Slip } from "./faults";

interface Props {
  notes: Note[];
  slips: Slip[];
  plies: number;
  /** The ply to mark, if the board is on this line. */
  ply: number | null;
  /** Shows side 2's chance in place of side 1's. */
  flipped: boolean;
  label: string;
  onSeek: (ply: number) => void;
}

/** The win chance over a game. The list beside it says the same to a keyboard and a screen reader. */
export function Graph({ notes, slips, plies, ply, flipped, label, onSeek }: Props) {
  const across = (ply: number) => (100 * ply) / Math.max(plies, 1);
  const points = notes.flatMap(({ ply, chance }) =>
    chance === null ? [] : [{ ply, x: across(ply), y: 100 * (flipped ? chance : 1 - chance) }],
  );
  const curve = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const [first, last] = [points[0], points.at(-1)];
  return (
    <div
      ref={useInSight<HTMLDivElement>()}
      class="graph"
      role="img"
      aria-label={label}
      onClick={({ currentTarget, clientX }) => {
        const { left, width } = currentTarget.getBoundingClientRect();
        onSeek(Math.round((plies * (clientX - left)) / width));
      }}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {first && last && <polygon points={`${first.x},100 ${curve} ${last.x},100`} />}
        <path class="even" d="M0 50h100" />
        <polyline points={curve} />
        {ply !== null && <path class="here" d={`M${across(ply)} 0v100`} />}
      </svg>
      {slips.map(({ ply, fault }) => (
        <b
          key={ply}
          class={`glyph ${fault}`}
          style={{
            left: `${across(ply)}%`,
            top: `${points.findLast((it) => it.ply <= ply)?.y ?? 50}%`,
          }}
        >
          {GLYPHS[fault]}
        </b>
      ))}
    </div>
  );
}
