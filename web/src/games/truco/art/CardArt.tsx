import { indexOf, rankOf, suitOf, UNSEEN } from "../cards";
import { useDeck, type DeckName } from "../deck";
import { Court } from "./Court";
import { inkOf, Suit } from "./Suit";
import "./art.css";

/** Where the pips go, as column and row steps from the middle. */
// prettier-ignore
const PIPS: Record<string, [number, number][]> = {
  2: [[0, -0.7], [0, 0.7]],
  3: [[0, -1], [0, 0], [0, 1]],
  4: [[-1, -0.7], [1, -0.7], [-1, 0.7], [1, 0.7]],
  5: [[-1, -1], [1, -1], [0, 0], [-1, 1], [1, 1]],
  6: [[-1, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [1, 1]],
  7: [[-1, -1], [1, -1], [0, -0.5], [-1, 0], [1, 0], [-1, 1], [1, 1]],
};

function Figure({ rank, suit, deck }: { rank: string; suit: string; deck: DeckName }) {
  if (rank === "A") return <Suit deck={deck} suit={suit} size={deck === "french" ? 56 : 66} />;
  const pips = PIPS[rank];
  if (!pips) return <Court rank={indexOf(rank, deck)} />;
  const size = pips.length > 5 ? 21 : 26;
  return pips.map(([x, y], index) => (
    <Suit key={index} deck={deck} suit={suit} x={20 * x} y={29 * y} size={size} />
  ));
}

function Face({ card }: { card: string }) {
  const [rank, suit, deck] = [rankOf(card), suitOf(card), useDeck()];
  const index = indexOf(rank, deck);
  const shift = 8 * (index.length - 1);
  return (
    <g class={inkOf(suit, deck)}>
      <text class="rank" x={20 + shift} y="34" letter-spacing={-shift / 3}>
        {index}
      </text>
      <Suit deck={deck} suit={suit} x={45 + 1.7 * shift} y={22} size={22} />
      <g transform="translate(50 86)">
        <Figure rank={rank} suit={suit} deck={deck} />
      </g>
    </g>
  );
}

const Back = () => (
  <g class="card-back" transform="translate(50 70)">
    <rect x="-43" y="-63" width="86" height="126" rx="6" />
    <path class="trim" d="M-36-56H36V56H-36ZM0-56 36 0 0 56-36 0Z" />
    <path class="dots" d="M-24-42h0M24-42h0M-24 42h0M24 42h0" />
    {[0, 90, 180, 270].map((turn) => (
      <path
        key={turn}
        class="petal"
        d="M0-3C-11-9-8-19 0-24 8-19 11-9 0-3Z"
        transform={`rotate(${turn})`}
      />
    ))}
  </g>
);

/** A card, 100 by 140 units. A manilha has a gold edge and a star. */
export function CardArt({ card, manilha = false }: { card: string; manilha?: boolean }) {
  return (
    <>
      <rect
        class={manilha ? "card-stock gilt" : "card-stock"}
        x="1"
        y="1"
        width="98"
        height="138"
        rx="9"
      />
      {card === UNSEEN ? <Back /> : <Face card={card} />}
      {manilha && (
        <path class="star" d="m80 9 3.5 8 8.5 1-6.5 6 2 8.5-7.5-4.5-7.5 4.5 2-8.5-6.5-6 8.5-1Z" />
      )}
    </>
  );
}
