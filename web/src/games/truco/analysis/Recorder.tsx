import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ENVIDO } from "../../../generated/envido-rules";
import type { Snapshot } from "../../../generated/messages";
import { FACE_UP_TRICKS } from "../../../generated/truco-rules";
import { range } from "../../../range";
import { parseSpec } from "../../../spec";
import { nameOf, sideOf } from "../../../table/seats";
import { ChipsField } from "../../../ui/fields";
import { useScrollIntoView } from "../../../ui/useScrollIntoView";
import type { RecorderProps } from "../../family";
import { CardChip } from "../Card";
import { modeOf, UNSEEN } from "../cards";
import { words as reasons } from "../reasons/words";
import { boardOf, DOWN, hasEnvido } from "../selectors";
import { Move } from "./Move";
import { words } from "./words";
import "./analysis.css";

/** The deck, and what is seen of a deal. */
function modeAt(table: Snapshot) {
  const { options } = parseSpec(table.game);
  const mode = { ...modeOf(options), missing: [] as readonly string[] };
  if (!hasEnvido(table)) return mode;
  const missing: readonly string[] = options.cards === "38" ? ENVIDO.falseAces : [];
  return { ...mode, vira: options.muestra === "on", partnersShareAt: [], missing };
}

interface PickerProps {
  table: Snapshot;
  picked?: (string | null)[];
  taken?: (string | null)[];
  onPick: (card: string) => void;
}

function Picker({ table, picked = [], taken = [], onPick }: PickerProps) {
  const { ranks, suits, missing } = modeAt(table);
  const deck = suits.flatMap((suit) => ranks.map((rank) => rank + suit));
  return (
    <div class="card-picker" style={{ "--ranks": ranks.length }}>
      {deck.map((card) => (
        <button
          key={card}
          aria-pressed={picked.includes(card)}
          disabled={taken.includes(card) || missing.includes(card)}
          onClick={() => onPick(card)}
        >
          <CardChip card={card} />
        </button>
      ))}
    </div>
  );
}

export function Prompt({
  title,
  isWanted,
  children,
}: {
  title: string;
  isWanted: boolean;
  children: ComponentChildren;
}) {
  const ref = useScrollIntoView<HTMLDetailsElement>();
  return (
    <details key={isWanted} class="recorder" open={isWanted} ref={isWanted ? ref : undefined}>
      <summary aria-live="polite">{title}</summary>
      {children}
    </details>
  );
}

/** The seats whose cards this one sees: in a mão de 11, its partner's too. */
function seenBy(table: Snapshot, own: number) {
  const [side, { score }] = [sideOf(table, own), boardOf(table)];
  const [ours, theirs] = side === 1 ? score : score.toReversed();
  const shares = modeAt(table).partnersShareAt.some(([a, b]) => a === ours && b === theirs);
  const others = table.seats.map((_, index) => index + 1).filter((seat) => seat !== own);
  return [own, ...others.filter((seat) => shares && sideOf(table, seat) === side)];
}

function Dealing({ table, play, isWanted }: RecorderProps) {
  const [own, setOwn] = useState(table.viewer ?? 1);
  // The vira, if any, and then the hands. A card that is taken back leaves its place empty.
  const [picked, setPicked] = useState<(string | null)[]>([]);
  const viras = modeAt(table).vira ? 1 : 0;
  const seen = seenBy(table, own);
  const places = range(viras + 3 * seen.length).map((index) => picked[index] ?? null);
  const left = places.slice(viras, viras + 3).filter((card) => card === null).length;

  function pick(card: string) {
    const isPicked = places.includes(card);
    const cards = places.with(places.indexOf(isPicked ? card : null), isPicked ? null : card);
    setPicked(cards);
    if (cards.includes(null)) return;
    const hands = table.seats.map((_, index) => {
      const place = seen.indexOf(index + 1);
      return place < 0 ? [UNSEEN, UNSEEN, UNSEEN] : cards.slice(viras + 3 * place).slice(0, 3);
    });
    play(["deal", viras > 0 ? cards[0] : "-", ...hands].join(":"));
  }

  const viraWanted = hasEnvido(table) ? words.pickMuestra : words.pickVira;
  const cardsWanted = left > 0 ? words.pickCards(left) : words.pickPartners;
  return (
    <Prompt title={viras > 0 && places[0] === null ? viraWanted : cardsWanted} isWanted={isWanted}>
      {table.moves.length === 0 && (
        <ChipsField
          label={words.yourSeat}
          value={own}
          entries={table.seats.map((_, index) => [index + 1, nameOf(table, index + 1)])}
          onChange={setOwn}
        />
      )}
      <Picker table={table} picked={places} onPick={pick} />
    </Prompt>
  );
}

/** Enters a deal from one seat, and the moves of the seats whose cards are unknown. */
export function Recorder(props: RecorderProps) {
  const { table, unseen, play, isWanted } = props;
  const [due] = table.turn;
  if (due === undefined)
    return table.result ? null : <Dealing key={table.moves.length} {...props} />;
  if (unseen.length === 0) return null;
  const { vira, hands, tricks } = boardOf(table);
  const calls = unseen.filter((move) => move in reasons.calls);
  const playsCard = calls.length < unseen.length || unseen.includes("deck");
  const mayHide = playsCard && !hasEnvido(table) && tricks[FACE_UP_TRICKS - 1]?.done;
  const taken = [
    vira,
    ...hands.flat(),
    ...tricks.flatMap(({ plays }) => plays.map(({ card }) => card)),
  ];
  return (
    <Prompt title={words.whatDid(nameOf(table, due))} isWanted={isWanted}>
      {playsCard && <Picker table={table} taken={taken} onPick={play} />}
      <div class="buttons">
        {[...calls, ...(mayHide ? [UNSEEN + DOWN] : [])].map((move) => (
          <button key={move} class="button" onClick={() => play(move)}>
            <Move move={move} />
          </button>
        ))}
      </div>
    </Prompt>
  );
}
