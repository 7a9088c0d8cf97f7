import { CardArt } from "./art/CardArt";

const TURNS = [-22, 0, 22];
/** By the name of the game. */
const FANS: Record<string, string> = {
  truco: "Kc Qo 4p",
  cego: "Jo 6o 7o",
  argentino: "7e Ap Ae",
  amostra: "Qp 4p 2p",
  uruguayo: "Jc 5c 2c",
  envido: "Ke 6c 7c",
};

export function Cover({ name }: { name: string }) {
  return (
    <svg class="baize" viewBox="-125 -92 250 180">
      {FANS[name]?.split(" ").map((card, index) => (
        <g key={card} transform={`rotate(${TURNS[index]} 0 130) translate(-50 -78)`}>
          <CardArt card={card} />
        </g>
      ))}
    </svg>
  );
}
