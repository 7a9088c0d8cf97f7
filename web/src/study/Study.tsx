import { useState } from "preact/hooks";
import type { Level } from "../generated/messages";
import { words as served } from "../i18n/words";
import { hrefs } from "../route";
import { ownName } from "../session/identity";
import type { Session } from "../session/useSession";
import { recall, remember } from "../stored";
import { ChipsField, SelectField } from "../ui/fields";
import { Form } from "../ui/Form";
import { NameField } from "../ui/NameField";
import { Page } from "../ui/Page";
import { parseSpec } from "../spec";
import { Progress } from "./Progress";
import { words } from "./words";

const LEVELS: Level[] = ["beginner", "intermediate", "advanced"];
/** The classic experiment. */
const USUAL = { game: "truco", player: "fuzzy" };

interface Props {
  session: Session;
  /** These are not the volunteer's to choose, if the link gives them. */
  game: string | null;
  player: string | null;
}

export function Study({ session: { games, study, busy, send }, ...fixed }: Props) {
  const [chosen, choose] = useState(USUAL);
  const [, redraw] = useState({});
  const game = fixed.game ?? chosen.game;
  const card = games.find(({ name }) => name === parseSpec(game).name);
  const players = card?.players.map(({ name }) => name) ?? [];
  const player = fixed.player ?? players.find((name) => name === chosen.player) ?? players[0] ?? "";
  const level = LEVELS.find((it) => it === recall(`study.level.${game}`)) ?? null;
  const finding = study?.findings.find((it) => it.game === game && it.player === player);
  const start = () =>
    level && send({ type: "volunteer", enrolment: { game, player, name: ownName(), level } });

  return (
    <Page title={words.title}>
      {study && (
        <Form class="card-panel" onSubmit={start}>
          <h2>{words.subject(card?.title ?? game, served.player(player))}</h2>
          <p>{words.about(study.goal)}</p>
          {fixed.game === null && (
            <SelectField
              label={words.game}
              value={game}
              entries={games.map(({ name, title }) => [name, title])}
              onChange={(game) => choose({ ...chosen, game })}
            />
          )}
          {fixed.player === null && (
            <SelectField
              label={words.player}
              value={player}
              entries={players.map((name) => [name, served.player(name)])}
              onChange={(player) => choose({ ...chosen, player })}
            />
          )}
          <ChipsField
            label={words.level}
            value={level}
            entries={LEVELS.map((it) => [it, words.levels[it]])}
            required
            onChange={(stated) => {
              remember(`study.level.${game}`, stated ?? "");
              redraw({});
            }}
          />
          <NameField />
          <p class="aside">{words.kept}</p>
          <button class="button primary" disabled={busy}>
            {words.start}
          </button>
          <Progress done={finding?.yours ?? 0} goal={study.goal} />
        </Form>
      )}
      <a class="button bare" href={hrefs.results}>
        {words.seeResults}
      </a>
    </Page>
  );
}
