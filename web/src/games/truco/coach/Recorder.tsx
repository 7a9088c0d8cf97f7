import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Snapshot } from "../../../generated/messages";
import { parseSpec } from "../../../spec";
import { nameOf } from "../../../table/seats";
import { ChipsField } from "../../../ui/fields";
import { useInSight } from "../../../ui/useInSight";
import type { BoardProps, RecorderProps } from "../../family";
import { CardChip } from "../Card";
import { UNSEEN } from "../cards";
import { boardOf, DOWN } from "../reading";
import { Move } from "./Move";
import { words } from "./words";
import "./coach.css";

const modeOf = (table: Snapshot) => parseSpec(table.game).options.mode ?? "";

interface PickerProps {
  table: Snapshot;
  picked?: string[];
  taken?: (string | null)[];
  onPick: (card: string) => void;
}

function Picker({ table, picked = [], taken = [], onPick }: PickerProps) {
  const ranks = Array.from(modeOf(table) === "limpo" ? "QJKA23" : "4567QJKA23");
  const deck = Array.from("oecp").flatMap((suit) => ranks.map((rank) => rank + suit));
  return (
    <div class="card-picker" style={{ "--ranks": ranks.length }}>
      {deck.map((card) => (
        <button
          key={card}
          aria-pressed={picked.includes(card)}
          disabled={taken.includes(card)}
          onClick={() => onPick(card)}
        >
          <CardChip card={card} />
        </button>
      ))}
    </div>
  );
}

function Prompt({ children }: { children: ComponentChildren }) {
  return (
    <section class="recorder" ref={useInSight()}>
      {children}
    </section>
  );
}

function Dealing({ table, play }: BoardProps) {
  const [own, setOwn] = useState(table.viewer ?? 1);
  const [picked, setPicked] = useState<string[]>([]);
  const viras = ["mineiro", "velha"].includes(modeOf(table)) ? 0 : 1;

  function pick(card: string) {
    const cards = picked.includes(card) ? picked.filter((it) => it !== card) : [...picked, card];
    setPicked(cards);
    if (cards.length < viras + 3) return;
    const hands = table.seats.map((_, index) =>
      index + 1 === own ? cards.slice(viras) : [UNSEEN, UNSEEN, UNSEEN],
    );
    play(["deal", viras > 0 ? cards[0] : "-", ...hands].join(":"));
  }

  return (
    <Prompt>
      {table.moves.length === 0 && (
        <ChipsField
          label={words.yourSeat}
          value={own}
          entries={table.seats.map((_, index) => [index + 1, nameOf(table, index + 1)])}
          onChange={setOwn}
        />
      )}
      <h3 aria-live="polite">
        {picked.length < viras ? words.pickVira : words.pickCards(viras + 3 - picked.length)}
      </h3>
      <Picker table={table} picked={picked} onPick={pick} />
    </Prompt>
  );
}

/** Enters a deal from one seat, and the moves of the seats whose cards are unknown. */
export function Recorder({ table, unseen, play }: RecorderProps) {
  const [due] = table.turn;
  if (due === undefined)
    return table.result ? null : <Dealing key={table.moves.length} table={table} play={play} />;
  if (unseen.length === 0) return null;
  const { vira, hands, tricks } = boardOf(table);
  const calls = unseen.filter((move) => move in words.calls);
  const playsCard = calls.length < unseen.length;
  const taken = [
    vira,
    ...hands.flat(),
    ...tricks.flatMap(({ plays }) => plays.map(({ card }) => card)),
  ];
  return (
    <Prompt>
      <h3>{words.whatDid(nameOf(table, due))}</h3>
      {playsCard && <Picker table={table} taken={taken} onPick={play} />}
      <div class="buttons">
        {[...calls, ...(playsCard && tricks[0]?.done ? [UNSEEN + DOWN] : [])].map((move) => (
          <button key={move} class="button" onClick={() => play(move)}>
            <Move move={move} />
          </button>
        ))}
      </div>
    </Prompt>
  );
}
