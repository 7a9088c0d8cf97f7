import { Checkerboard } from "./Checkerboard";
import { DiscAt } from "./Disc";
import { pieceOn } from "./selectors";
import { coordsOf, squaresOf } from "./squares";

const DAMAS = "b.bb .b.b bbbb bWbb ww.b wwww .w.w ww.w";

/** A middle game for each, a row of dark squares to a word. */
const SCENES: Record<string, string> = {
  draughts: "b.bbb bb.bb bbbb. bbbbb bbbwb wwww. wwwww .www. ww.ww www.w",
  shashki: "b..b .b.b bbb. bbwb wBww w.ww .ww. w..w",
  checkers: ".bb. b.bb bbbb bwbb wwBw w.Ww .w.w w.w.",
};

export function Cover({ name }: { name: string }) {
  const rows = (SCENES[name] ?? DAMAS).split(" ");
  const layout = { size: rows.length, algebraic: false, turned: false };
  const middle = layout.size / 2;
  return (
    <svg
      data-look={name}
      viewBox={`0.6 ${middle - 2} ${layout.size - 1.2} 4`}
      preserveAspectRatio="xMidYMid slice"
    >
      <g transform={`rotate(-6 ${middle} ${middle})`}>
        <Checkerboard layout={layout} />
        {squaresOf(layout.size).map((square) => (
          <DiscAt
            key={square}
            piece={pieceOn(rows.join(""), square)}
            at={coordsOf(square, layout)}
          />
        ))}
      </g>
    </svg>
  );
}
