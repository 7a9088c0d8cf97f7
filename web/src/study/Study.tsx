import { useEffect, useState } from "preact/hooks";
import type { VolunteerLevel } from "../generated/messages";
import { words as serverWords } from "../i18n/words";
import { hrefs, type StudyLink } from "../route";
import { ownName } from "../session/identity";
import type { Session } from "../session/useSession";
import { getStored, setStored } from "../stored";
import { LinkButton, Button } from "../ui/Button";
import { ChipsField, SelectField } from "../ui/fields";
import { Form } from "../ui/Form";
import { NameField } from "../ui/NameField";
import { Page } from "../ui/Page";
import { parseSpec } from "../spec";
import { Progress } from "./Progress";
import { words } from "./words";

const EXPERIENCE_LEVELS: VolunteerLevel[] = ["beginner", "intermediate", "advanced"];
/** The classic experiment. */
const DEFAULT_SUBJECT = { game: "truco", player: "fuzzy" };

/** What the link gives is not the volunteer's to choose. */
export function Study({ session, fixed }: { session: Session; fixed: StudyLink }) {
  const { games, participation: own, status, busy, send } = session;
  const [chosen, choose] = useState(DEFAULT_SUBJECT);
  const [, redraw] = useState({});
  const game = fixed.game ?? chosen.game;
  const card = games.find(({ name }) => name === parseSpec(game).name.trim().toLowerCase());
  const players = card?.players.map(({ name }) => name) ?? [];
  const player = fixed.player ?? players.find((name) => name === chosen.player) ?? players[0] ?? "";
  const levelKey = `study.level.${own?.subject.game ?? game}`;
  const level = EXPERIENCE_LEVELS.find((it) => it === getStored(levelKey)) ?? null;
  const start = () =>
    level && send({ type: "volunteer", enrolment: { game, player, name: ownName(), level } });

  useEffect(() => {
    if (status === "up" && games.length > 0) send({ type: "participation", game, player });
  }, [fixed, game, player, status, games]);

  return (
    <Page title={words.title}>
      {own && (
        <Form class="card-panel" onSubmit={start}>
          <h2>{words.subject(own.subject)}</h2>
          <p>{words.about(own.goal)}</p>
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
              entries={players.map((name) => [name, serverWords.player(name)])}
              onChange={(player) => choose({ ...chosen, player })}
            />
          )}
          <ChipsField
            label={words.level}
            value={level}
            entries={EXPERIENCE_LEVELS.map((it) => [it, words.levels[it]])}
            required
            onChange={(stated) => {
              setStored(levelKey, stated ?? "");
              redraw({});
            }}
          />
          <NameField />
          <p class="aside">{words.kept}</p>
          {own.unfinished === null ? (
            <Button variant="primary" label={words.start} disabled={busy} />
          ) : (
            <LinkButton
              variant="primary"
              label={words.continue}
              href={hrefs.table(own.unfinished)}
            />
          )}
          <Progress done={own.done} goal={own.goal} />
        </Form>
      )}
      <LinkButton
        variant="bare"
        label={words.seeResults}
        href={hrefs.results(own?.subject ?? fixed)}
      />
    </Page>
  );
}
