import { useState } from "preact/hooks";
import { FormButton } from "../club/FormButton";
import { range } from "../range";
import { LONGEST_NAME } from "../session/identity";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { SelectField, TextField } from "../ui/fields";
import { useTask } from "../ui/useTask";
import { words as common } from "../words";
import type { PanelProps } from "./OwnEntry";
import { nameOf } from "./Standings";
import { words } from "./words";

function AddEntry({ view, send }: PanelProps) {
  const blank = range(view.team_size).map(() => "");
  const [names, setNames] = useState(blank);
  return (
    <FormButton
      label={words.add}
      onSubmit={() => send({ type: "add", names })}
      onClose={() => setNames(blank)}
    >
      <p class="aside">{words.addHelp}</p>
      {names.map((name, index) => (
        <TextField
          key={index}
          label={common.player(index + 1)}
          value={name}
          maxLength={LONGEST_NAME}
          required
          onChange={(typed) => setNames(names.with(index, typed))}
        />
      ))}
    </FormButton>
  );
}

function ChangeEntry({ view, send, type }: PanelProps & { type: "withdraw" | "rejoin" }) {
  const [chosen, choose] = useState<number | null>(null);
  const fit = view.standings.filter((it) => it.is_withdrawn === (type === "rejoin"));
  const entry = (fit.find((it) => it.entry === chosen) ?? fit[0])?.entry;
  if (entry === undefined) return null;
  return (
    <FormButton
      label={type === "rejoin" ? words.readmit : words.removeEntry}
      onSubmit={() => send({ type, entry })}
    >
      <SelectField
        label={words.entry}
        value={entry}
        entries={fit.map((it) => [it.entry, nameOf(it)])}
        onChange={choose}
      />
      {type === "withdraw" && <p class="aside">{words.withdrawWarning}</p>}
    </FormButton>
  );
}

export function OrganiserPanel(props: PanelProps) {
  const [{ view, send }, { run, failure }] = [props, useTask()];
  const round = view.rounds.length;
  const isPlayedOut = view.rounds.every(({ pairings }) => pairings.every((it) => it.result));
  return (
    <section class="card-panel" aria-label={words.organiser}>
      <h2>{words.organiser}</h2>
      {round > 0 && isPlayedOut && !view.can_pair && <p class="aside">{words.allMet}</p>}
      <div class="buttons">
        {round !== view.setup.rounds && (
          <Button
            variant="primary"
            label={words.pair(round + 1)}
            disabled={!view.can_pair}
            onClick={() => run(() => send({ type: "pair", round }))}
          />
        )}
        <AddEntry {...props} />
        <ChangeEntry {...props} type="withdraw" />
        <ChangeEntry {...props} type="rejoin" />
        <FormButton label={words.finish} onSubmit={() => send({ type: "finish" })}>
          <p>{words.finishWarning}</p>
        </FormButton>
      </div>
      <Alert text={failure} />
    </section>
  );
}
