import type { DeckName } from "../deck";

const FRENCH: Record<string, string> = {
  o: "M0-10Q3.5-4.5 8.2 0 3.5 4.5 0 10-3.5 4.5-8.2 0-3.5-4.5 0-10Z",
  e: "M0-10C3-5 9-2.5 9 2.2 9 7 3.5 8 1 4.5Q1.3 8 3.8 10H-3.8Q-1.3 8-1 4.5C-3.5 8-9 7-9 2.2-9-2.5-3-5 0-10Z",
  c: "M0 9.5C-3 4.5-9.3 1-9.3-4-9.3-10-2-11 0-5 2-11 9.3-10 9.3-4 9.3 1 3 4.5 0 9.5Z",
  p: "M-2.6-1.8A4.5 4.5 0 1 1 2.6-1.8 4.5 4.5 0 1 1 1 3.6Q1.2 8 3.8 10H-3.8Q-1.2 8-1 3.6A4.5 4.5 0 1 1-2.6-1.8Z",
};

/** A coin, a sword, a cup and a cudgel: each shape, and the gold on it. */
const SPANISH: Record<string, [string, string]> = {
  o: [
    "M-9.5 0a9.5 9.5 0 1 0 19 0 9.5 9.5 0 1 0-19 0",
    "M-7.6 0a7.6 7.6 0 1 0 15.2 0 7.6 7.6 0 1 0-15.2 0M0-5.5 1.5-1.5 5.5 0 1.5 1.5 0 5.5-1.5 1.5-5.5 0-1.5-1.5Z",
  ],
  e: ["M0-12 2.6-7.5V4H1.2V10H-1.2V4H-2.6V-7.5Z", "M-6.5 3H6.5L5 5.8H-5ZM0 8.4l2 1.8-2 1.8-2-1.8Z"],
  c: [
    "M-7.5-9.5H7.5C7.5-2 4.5 1.5 1.3 2.5V6.5L6 10H-6L-1.3 6.5V2.5C-4.5 1.5-7.5-2-7.5-9.5Z",
    "M-7.2-7H7.2L6.7-4.6H-6.7Z",
  ],
  p: [
    "M-1.5 11.5C-1.5 6-2.2 3-2.8 0L-6-2.2-5-4-3.5-3.6C-6.5-14.5 6.5-14.5 3.8-5L6-5.6 6.6-3.6 3-1.2C2.2 3 1.5 6 1.5 11.5Z",
    "M-1.9 6H1.9L1.7 8H-1.7Z",
  ],
};

const SPANISH_INKS: Record<string, string> = { o: "coins", e: "swords", c: "cups", p: "cudgels" };

export function inkOf(suit: string, deck: DeckName) {
  if (deck === "spanish") return SPANISH_INKS[suit];
  return suit === "o" || suit === "c" ? "red-suit" : "black-suit";
}

interface Props {
  deck: DeckName;
  suit: string;
  x?: number;
  y?: number;
  size: number;
}

/** A pip in the current colour, `size` units tall. */
export function Suit({ deck, suit, x = 0, y = 0, size }: Props) {
  const [shape, gold] = deck === "spanish" ? (SPANISH[suit] ?? []) : [FRENCH[suit]];
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 20})`}>
      <path d={shape} fill="currentColor" />
      {gold && <path class="gilding" d={gold} />}
    </g>
  );
}
