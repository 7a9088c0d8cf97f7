import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Access, CatalogGame, Pace, SignalRule } from "../generated/messages";
import { YOU } from "../i18n/names";
import { RulesButton } from "../rules/RulesDialog";
import { keepName, ownName } from "../session/identity";
import { hasServer } from "../session/link";
import type { Session } from "../session/useSession";
import { words as signalWords } from "../signals/words";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ChipsField, SelectField, SwitchField, TextField } from "../ui/fields";
import { Form } from "../ui/Form";
import { words } from "../words";
import { BallotFields } from "./BallotFields";
import { ClockField } from "./ClockField";
import { defaultDraft, seatsOf, suggestedName, toSetup, valuesOf, type SetupDraft } from "./draft";
import { GameOptions } from "./OptionFields";
import { SeatFields } from "./SeatFields";
import { switchOptions } from "./switches";
import "./setup.css";

const THINKING_MS = [10, 100, 300, 1000, 3000, 10_000, 30_000];
const PACES: Pace[] = ["relaxed", "normal", "brisk", "instant"];
const SIGNAL_RULES: SignalRule[] = ["partners", "caught", "off"];
const ACCESSES: Access[] = ["screen", "private", "public"];

interface Props {
  game: CatalogGame;
  access: Access;
  session: Session;
  onClose: () => void;
}

export function SetupDialog({ game, access, session, onClose }: Props) {
  const { botNames, positionHelp, switches, roleOf, hasBallots, isCardGame } = familyOf(game);
  const [draft, setDraft] = useState({
    ...defaultDraft,
    access,
    options: switchOptions(switches?.[game.name]),
  });
  const change = (part: Partial<SetupDraft>) => setDraft({ ...draft, ...part });
  const values = valuesOf(game, draft.options);

  const online = draft.access !== "screen";
  const you = online ? ownName() : YOU;
  const trouble = session.isDown ? words.reconnecting : session.error;

  function start() {
    const setup = toSetup(game, draft, botNames, you);
    const [person, another] = setup.seats.filter((seat) => seat?.player === null);
    if (online && person && !another) keepName(person.name);
    session.send({ type: "create", setup });
  }

  function close() {
    session.dismiss();
    onClose();
  }

  return (
    <Dialog title={game.title} tools={<RulesButton game={game} options={values} />} onClose={close}>
      <Form class="setup" onSubmit={start}>
        <section>
          <h3>{words.theGame}</h3>
          <GameOptions
            game={game}
            choices={draft.options}
            onChange={(options) => change({ options })}
          />
          {isCardGame && values.seats !== "2" && (
            <ChipsField
              label={signalWords.rules}
              help={signalWords.help(draft.signals)}
              value={draft.signals}
              entries={SIGNAL_RULES.map((rule) => [rule, signalWords.rule(rule)])}
              onChange={(signals) => change({ signals })}
            />
          )}
          {isCardGame && (
            <SwitchField
              label={words.queda}
              value={draft.queda}
              onChange={(queda) => change({ queda })}
            />
          )}
          {hasBallots && (
            <BallotFields ballots={draft.ballots} onChange={(ballots) => change({ ballots })} />
          )}
        </section>
        <section>
          <h3>{words.whoPlays}</h3>
          {hasServer && (
            <ChipsField
              label={words.access}
              help={words.accessHelp[draft.access]}
              value={draft.access}
              entries={ACCESSES.map((access) => [access, words.accesses[access]])}
              onChange={(access) => change({ access })}
            />
          )}
          {hasServer && (
            <SwitchField
              label={words.rated}
              value={draft.rated}
              onChange={(rated) => change({ rated })}
            />
          )}
          {draft.rated && <p class="aside">{words.ratedHelp}</p>}
          {seatsOf(game, draft).map((seat, index, seats) => (
            <SeatFields
              key={index}
              game={game}
              title={words.seat(index + 1, roleOf(index + 1, game.name, values))}
              seat={seat}
              suggestedName={suggestedName(seats, index, botNames, you)}
              online={online}
              onChange={(changed) => change({ seats: { ...draft.seats, [index]: changed } })}
            />
          ))}
        </section>
        <section>
          <h3>{words.fineTuning}</h3>
          <ClockField value={draft.clock} onChange={(clock) => change({ clock })} />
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
          {!draft.ballots && !draft.rated && (
            <TextField
              label={words.position}
              help={positionHelp}
              value={draft.position}
              onChange={(position) => change({ position })}
            />
          )}
        </section>
        <footer>
          {trouble !== null && (
            <p class="refusal" role="alert">
              {trouble}
            </p>
          )}
          <Button
            variant="primary"
            label={online ? words.openTable : words.start}
            disabled={session.busy}
          />
        </footer>
      </Form>
    </Dialog>
  );
}
