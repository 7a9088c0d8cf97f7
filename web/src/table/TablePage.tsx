import { useState } from "preact/hooks";
import { Chat } from "../online/Chat";
import { Claims } from "../online/Claims";
import { InviteButton } from "../online/Invitation";
import { Notices } from "../online/Notices";
import { Proposal } from "../online/Proposal";
import { WaitingRoom } from "../online/WaitingRoom";
import { hrefs } from "../route";
import { RulesButton } from "../rules/RulesDialog";
import type { ReplyOf } from "../session/state";
import type { Session } from "../session/useSession";
import { SettingsButton } from "../settings/SettingsButton";
import { SignalButton } from "../signals/SignalButton";
import { useSounds } from "../sound/useSounds";
import { parseSpec } from "../spec";
import { Progress } from "../study/Progress";
import { LinkButton } from "../ui/Button";
import { BackLink } from "../ui/Page";
import { words } from "../words";
import { PostGameActions } from "./PostGameActions";
import { Controls } from "./Controls";
import { DecisionDialog } from "./DecisionDialog";
import { Handover } from "./Handover";
import { RatingChanges } from "./RatingChanges";
import { Result } from "./Result";
import { nameOf, quedaText, seriesText } from "./seats";
import { TableLayout } from "./TableLayout";

interface Props {
  session: Session;
  seated: ReplyOf<"table">;
}

export function TablePage({ session, seated }: Props) {
  const [{ act, address }, { table }] = [session, seated];
  const { result, handover, room, progress, tournament } = table;
  const [opened, setOpened] = useState<number | null>(null);
  useSounds(table);
  if (room?.waiting) return <WaitingRoom session={session} seated={seated} room={room} />;
  return (
    <TableLayout
      table={table}
      play={(move) => act({ type: "move", move, plies: table.moves.length })}
      explain={(ply) => {
        setOpened(ply);
        act({ type: "explain", ply });
      }}
      back={
        tournament === null ? (
          <BackLink href={hrefs.home} label={words.allGames} />
        ) : (
          <BackLink href={hrefs.tournament(tournament)} label={words.toTournament} />
        )
      }
      tools={
        <>
          <RulesButton game={table} options={parseSpec(table.game).options} />
          {room && <InviteButton place={hrefs.table(seated.id)} address={address} />}
          <SettingsButton />
        </>
      }
      chat={room && <Chat table={table} lines={room.chat} act={act} />}
      overlay={
        handover !== null && (
          <Handover name={nameOf(table, handover)} onReveal={() => act({ type: "reveal" })} />
        )
      }
    >
      <Result table={table} />
      {result && <RatingChanges table={table} />}
      {result && tournament !== null && (
        <LinkButton
          variant="gold"
          icon="trophy"
          label={words.toTournament}
          href={hrefs.tournament(tournament)}
        />
      )}
      {room?.proposal && <Proposal table={table} proposal={room.proposal} act={act} />}
      {room && room.claims.length > 0 && <Claims table={table} claims={room.claims} act={act} />}
      <Controls table={table} onUse={(type) => act({ type })}>
        <SignalButton table={table} act={act} />
      </Controls>
      <PostGameActions session={session} table={table} />
      <Notices table={table} room={room} />
      {(table.round > 0 || table.queda) && (
        <p class="notice">{quedaText(table) ?? seriesText(table)}</p>
      )}
      {progress && (
        <Progress done={progress[0]} goal={progress[1]} isVoid={result?.reason === "forfeit"} />
      )}
      {table.decision?.ply === opened && (
        <DecisionDialog table={table} decision={table.decision} onClose={() => setOpened(null)} />
      )}
    </TableLayout>
  );
}
