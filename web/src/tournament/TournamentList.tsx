import { useState } from "preact/hooks";
import { words as analysisWords } from "../analysis/words";
import { FormButton } from "../club/FormButton";
import { titleOf } from "../club/titles";
import { useAnswer } from "../club/useAnswer";
import { familyOf } from "../games/registry";
import type { CatalogGame, TournamentSetup } from "../generated/messages";
import { ClockField } from "../home/ClockField";
import { defaultDraft, toSetup } from "../home/draft";
import { GameOptions } from "../home/OptionFields";
import { words as pastWords } from "../past/words";
import { range } from "../range";
import { hrefs } from "../route";
import type { Session } from "../session/useSession";
import type { Choices } from "../spec";
import { LinkButton } from "../ui/Button";
import { ChipsField, SelectField, SwitchField, TextField } from "../ui/fields";
import { words as common } from "../words";
import { words } from "./words";

const [USUAL_ROUNDS, MOST_ROUNDS, LONGEST_NAME] = [5, 20, 60];
const NO_SHOW_MINUTES = [1, 2, 5, 10, 15, 30, 60];

function Organise({ session, first }: { session: Session; first: CatalogGame }) {
  const [[game, options], setGame] = useState<[CatalogGame, Choices]>([first, {}]);
  const [setup, setSetup] = useState<Omit<TournamentSetup, "game">>({
    ...{ name: "", rounds: USUAL_ROUNDS, best_of_three: false },
    ...{ clock: null, rated: true, no_show_seconds: 300 },
  });
  const change = (part: Partial<TournamentSetup>) => setSetup({ ...setup, ...part });

  async function organise() {
    const spec = toSetup(game, { ...defaultDraft, options }, []).game;
    const { id } = await session.club({ type: "organise", setup: { ...setup, game: spec } }, "id");
    location.hash = hrefs.tournament(id);
  }

  return (
    <FormButton label={words.organise} variant="primary" onSubmit={organise}>
      <TextField
        label={words.name}
        value={setup.name}
        maxLength={LONGEST_NAME}
        required
        onChange={(name) => change({ name })}
      />
      <SelectField
        label={analysisWords.game}
        value={game.name}
        entries={session.games.map(({ name, title }) => [name, title])}
        onChange={(name) => setGame([session.games.find((it) => it.name === name) ?? first, {}])}
      />
      <details class="more-options">
        <summary>{common.options}</summary>
        <GameOptions game={game} choices={options} onChange={(chosen) => setGame([game, chosen])} />
      </details>
      {familyOf(game).isCardGame && <p class="aside">{words.pairsHelp}</p>}
      <ChipsField
        label={words.system}
        value={setup.rounds !== null}
        entries={[
          [true, words.swiss],
          [false, words.roundRobin],
        ]}
        onChange={(isSwiss) => change({ rounds: isSwiss ? USUAL_ROUNDS : null })}
      />
      {setup.rounds !== null && (
        <SelectField
          label={words.rounds}
          value={setup.rounds}
          entries={range(MOST_ROUNDS).map((it) => [it + 1, String(it + 1)])}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      <ClockField value={setup.clock} onChange={(clock) => change({ clock })} />
      <SelectField
        label={words.noShow}
        value={setup.no_show_seconds}
        entries={NO_SHOW_MINUTES.map((it) => [60 * it, words.minutes(it)])}
        onChange={(no_show_seconds) => change({ no_show_seconds })}
      />
      <SwitchField
        label={words.bestOfThree}
        value={setup.best_of_three}
        onChange={(best_of_three) => change({ best_of_three })}
      />
      <SwitchField
        label={common.rated}
        value={setup.rated}
        onChange={(rated) => change({ rated })}
      />
    </FormButton>
  );
}

/** Those that the person organises or has entered. */
export function TournamentList({ session }: { session: Session }) {
  const { value } = useAnswer(session, { type: "tournaments" }, "tournaments");
  const [{ games, me }, [first]] = [session, session.games];
  return (
    <section class="card-panel" aria-label={words.title}>
      <h2>{words.title}</h2>
      {value?.tournaments.length === 0 && <p class="aside">{words.none}</p>}
      <ol class="lines">
        {value?.tournaments.map(({ id, name, game, created, is_over }) => (
          <li key={id}>
            <div>
              <p>
                <b>{name}</b>
              </p>
              <p class="aside">
                {[titleOf(games, game), pastWords.when(created), is_over && words.over]
                  .filter(Boolean)
                  .join(" · ")}
              </p>
            </div>
            <LinkButton
              variant={is_over ? undefined : "gold"}
              label={analysisWords.open}
              href={hrefs.tournament(id)}
            />
          </li>
        ))}
      </ol>
      {me?.name && first && <Organise session={session} first={first} />}
    </section>
  );
}
