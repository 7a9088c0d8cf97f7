import { CardArt } from "./art/CardArt";

const FAN = [
  { card: "Kc", turn: -22 },
  { card: "Qo", turn: 0 },
  { card: "4p", turn: 22 },
];

export function Cover() {
  return (
    <svg class="baize" viewBox="-125 -92 250 180">
      {FAN.map(({ card, turn }) => (
        <g key={card} transform={`rotate(${turn} 0 130) translate(-50 -78)`}>
          <CardArt card={card} />
        </g>
      ))}
    </svg>
  );
}
