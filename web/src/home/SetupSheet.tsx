import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { GameCard, Pace } from "../generated/messages";
import { Dialog } from "../ui/Dialog";
import { words } from "../words";
import { freshDraft, seatsOf, suggestedName, valueOf, type Draft } from "./draft";
import { ChipsField, OptionFields, SelectField, TextField } from "./fields";
import { SeatFields } from "./SeatFields";
import { switched } from "./switches";
import "./setup.css";

const THINKING_MS = [10, 100, 300, 1000, 3000, 10_000, 30_000];
const PACES: Pace[] = ["relaxed", "normal", "instant"];

interface Props {
  game: GameCard;
  busy: boolean;
  /** Why the last start was refused. */
  refusal: ComponentChildren;
  onStart: (draft: Draft) => void;
  onClose: () => void;
}

export function SetupSheet({ game, busy, refusal, onStart, onClose }: Props) {
  const { regulars, positionHelp, implied, switches, applies } = familyOf(game);
  const [draft, setDraft] = useState({ ...freshDraft, options: switched(switches?.[game.name]) });
  const change = (part: Partial<Draft>) => setDraft({ ...draft, ...part });
  const values = Object.fromEntries(
    game.options.map((it) => [it.name, valueOf(it, draft.options)]),
  );

  return (
    <Dialog title={game.title} onClose={onClose}>
      <form
        class="setup"
        onSubmit={(event) => {
          event.preventDefault();
          onStart(draft);
        }}
      >
        <section>
          <h3>{words.theGame}</h3>
          <OptionFields
            options={game.options.filter(({ name }) => applies?.(name, values) ?? true)}
            choices={draft.options}
            implied={implied}
            onChange={(options) => change({ options })}
          />
        </section>
        <section>
          <h3>{words.whoPlays}</h3>
          {seatsOf(game, draft).map((seat, index, seats) => (
            <SeatFields
              key={index}
              game={game}
              number={index + 1}
              seat={seat}
              suggestedName={suggestedName(seats, index, regulars)}
              onChange={(changed) => change({ seats: { ...draft.seats, [index]: changed } })}
            />
          ))}
        </section>
        <section>
          <h3>{words.fineTuning}</h3>
          <SelectField
            label={words.thinkingTime}
            value={draft.thinkMs}
            entries={THINKING_MS.map((ms) => [ms, words.seconds(ms)])}
            onChange={(thinkMs) => change({ thinkMs })}
          />
          <ChipsField
            label={words.pace}
            value={draft.pace}
            entries={PACES.map((pace) => [pace, words.paces[pace]])}
            onChange={(pace) => change({ pace })}
          />
          <TextField
            label={words.position}
            help={positionHelp}
            value={draft.position}
            onChange={(position) => change({ position })}
          />
        </section>
        <footer>
          {refusal}
          <button class="button primary" disabled={busy}>
            {words.start}
          </button>
        </footer>
      </form>
    </Dialog>
  );
}
