import type { Skin } from "./skins/skin";

export function PieceIcon({ skin, colour }: { skin: Skin; colour: number }) {
  return (
    <svg class="piece-icon" viewBox="-0.55 -0.55 1.1 1.1" aria-hidden="true">
      <skin.Piece colour={colour} seed={colour} />
    </svg>
  );
}
