import type { Look } from "./looks/look";

export function PieceIcon({ look, colour }: { look: Look; colour: number }) {
  return (
    <svg class="piece-icon" viewBox="-0.55 -0.55 1.1 1.1" aria-hidden="true">
      <look.Piece colour={colour} seed={colour} />
    </svg>
  );
}
