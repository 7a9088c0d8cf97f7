import type { Look } from "./looks/look";

export function PieceIcon({ look, seat }: { look: Look; seat: number }) {
  return (
    <svg class="piece-icon" viewBox="-0.55 -0.55 1.1 1.1" aria-hidden="true">
      <look.Piece seat={seat} seed={seat} />
    </svg>
  );
}
