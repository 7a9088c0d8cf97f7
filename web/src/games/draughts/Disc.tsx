import type { Piece } from "./selectors";
import type { Coords } from "./squares";

const CROWN = "M-17 10-21-10-9-1 0-16 9-1 21-10 17 10ZM-16 16h32";

/** One wooden checker, seen from a little in front. */
function Checker({ y }: { y: number }) {
  return (
    <g transform={`translate(0 ${y})`}>
      <circle class="rim" cy={6} r={38} />
      <circle class="top" r={38} />
      <circle class="groove" r={28} />
      <path class="gleam" d="M-31-12A33 33 0 0 1 6-32.5" />
    </g>
  );
}

/** A man, or a king of two checkers, in a square of side 1 about the origin. */
export function Disc({ colour, king }: Piece) {
  return (
    <g class={`disc ${colour}`} transform="scale(0.01)">
      <circle class="shade" cx={1} cy={king ? 9 : 7} r={39} />
      <Checker y={king ? 1 : -3} />
      {king && <Checker y={-8} />}
      {king ? (
        <path class="crown" d={CROWN} transform="translate(0 -9)" />
      ) : (
        <circle class="groove" cy={-3} r={16} />
      )}
    </g>
  );
}

export function DiscIcon(piece: Piece) {
  return (
    <svg class="piece-icon" viewBox="-0.5 -0.5 1 1" aria-hidden="true">
      <Disc {...piece} />
    </svg>
  );
}

export function DiscAt({ piece, at: { x, y } }: { piece: Piece | null; at: Coords }) {
  return <g transform={`translate(${x + 0.5} ${y + 0.5})`}>{piece && <Disc {...piece} />}</g>;
}
