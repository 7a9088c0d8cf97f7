import { useRef, useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { Action, CatalogGame, RoomState, Snapshot } from "../generated/messages";
import { numberedName } from "../i18n/names";
import { words as serverWords } from "../i18n/words";
import { partnerAt, RATED_LEVELS, suggestedPlayer, suggestedRatedLevel } from "../ladder/ladder";
import { hrefs } from "../route";
import { RulesButton } from "../rules/RulesDialog";
import { ownName } from "../session/identity";
import type { ReplyOf } from "../session/state";
import type { Session } from "../session/useSession";
import { parseSpec } from "../spec";
import { Nameplate } from "../table/Nameplate";
import { localSeats } from "../table/seats";
import { Button } from "../ui/Button";
import { SelectField } from "../ui/fields";
import { Form } from "../ui/Form";
import { NameField } from "../ui/NameField";
import { Page } from "../ui/Page";
import { words as common } from "../words";
import { Chat } from "./Chat";
import { Claims } from "./Claims";
import { Invitation } from "./Invitation";
import { Notices } from "./Notices";
import { words } from "./words";
import "./online.css";

interface Props {
  table: Snapshot;
  act: (action: Action) => void;
}

function Seats({ table, act }: Props) {
  const chosen = useRef(0);
  const isSeated = localSeats(table).length > 0;
  const roleOf = (seat: number) =>
    familyOf(table).roleOf(seat, table.name, parseSpec(table.game).options);
  return (
    <Form
      class="seats"
      onSubmit={() => act({ type: "sit", seat: chosen.current, name: ownName() })}
    >
      {!isSeated && table.tournament === null && <NameField />}
      <ol class="lines">
        {table.seats.map(({ presence, yours, player }, index) => (
          <li key={index}>
            <div>
              <p class="aside">
                {common.seat(index + 1, roleOf(index + 1), yours ? words.you : null)}
              </p>
              {presence.type === "open" ? (
                <i>{common.openSeat}</i>
              ) : (
                <Nameplate table={table} seat={index + 1} />
              )}
            </div>
            {presence.type === "open" && (
              <button
                class={isSeated ? "button" : "button primary"}
                aria-label={words.sitAt(index + 1)}
                onClick={() => (chosen.current = index + 1)}
              >
                {words.sit}
              </button>
            )}
            {yours && table.tournament === null && (
              <Button type="button" label={words.leave} onClick={() => act({ type: "leave" })} />
            )}
            {table.room?.hosting && !yours && presence.type !== "open" && player === null && (
              <Button
                type="button"
                label={words.free}
                onClick={() => act({ type: "free", seat: index + 1 })}
              />
            )}
          </li>
        ))}
      </ol>
    </Form>
  );
}

function FillWithBots({ table, act, game }: Props & { game: CatalogGame }) {
  const { botNames, partner: usualPartner = null } = familyOf(table);
  const [rival, setRival] = useState(
    table.rated ? suggestedRatedLevel(game.family) : suggestedPlayer(game),
  );
  const [partner, setPartner] = useState(table.rated ? rival : usualPartner);
  const open = table.seats.flatMap(({ presence }, at) => (presence.type === "open" ? [at] : []));
  const people = table.seats.map(({ player }, index) => player === null && !open.includes(index));
  const isPartner = (index: number) => partnerAt(game, people, index) !== undefined;
  const bots = table.seats.map((_, index) => ({
    name: botNames[index] ?? numberedName(index + 1),
    player: isPartner(index) ? partner : rival,
  }));
  const entries = game.players
    .filter(({ name }) => !table.rated || RATED_LEVELS.includes(name))
    .map(({ name }) => [name, serverWords.player(name)] as const);
  const hasPartners = open.some(isPartner);
  return (
    <Form class="inline fill" onSubmit={() => act({ type: "start", bots })}>
      {!(hasPartners && open.every(isPartner)) && (
        <SelectField label={words.bots} value={rival} entries={entries} onChange={setRival} />
      )}
      {hasPartners && (
        <SelectField
          label={words.partner}
          value={partner}
          entries={entries}
          onChange={setPartner}
        />
      )}
      <Button variant="gold" label={open.length > 0 ? words.startWithBots : words.startNow} />
    </Form>
  );
}

function whenItStarts({ seats }: Snapshot) {
  const people = seats.filter(({ name, player }) => name !== "" && player === null);
  const [first, absent] = [people[0], people.find(({ presence }) => presence.type === "away")];
  if (absent) return words.waitsFor(absent.name);
  return first && first.ready !== null ? words.startedBy(first.name) : words.startsWhenFull;
}

export function WaitingRoom(props: {
  session: Session;
  seated: ReplyOf<"table">;
  room: RoomState;
}) {
  const { act, address, games } = props.session;
  const { id, code, table } = props.seated;
  const game = games.find(({ name }) => name === table.name);
  const { options } = parseSpec(table.game);
  return (
    <Page
      title={table.title}
      subtitle={[familyOf(table).subtitle(options), table.rated && common.rated]
        .filter(Boolean)
        .join(" · ")}
      back={
        table.tournament === null
          ? undefined
          : { href: hrefs.tournament(table.tournament), label: common.toTournament }
      }
      tools={<RulesButton game={table} options={options} />}
    >
      <section class="card-panel" aria-label={words.seats}>
        {props.room.called_off && (
          <p class="proposal" role="status">
            {words.calledOff}
          </p>
        )}
        <Seats table={table} act={act} />
        <p class="aside">{whenItStarts(table)}</p>
        {props.room.claims.length > 0 && (
          <Claims table={table} claims={props.room.claims} act={act} />
        )}
        {table.tournament !== null && <Notices table={table} room={null} />}
        {game && localSeats(table).length > 0 && table.tournament === null && (
          <FillWithBots table={table} act={act} game={game} />
        )}
      </section>
      <section class="card-panel">
        <h2>{words.invite}</h2>
        <Invitation place={hrefs.table(id)} address={address} code={code} />
      </section>
      <Chat table={table} lines={props.room.chat} act={act} />
    </Page>
  );
}
