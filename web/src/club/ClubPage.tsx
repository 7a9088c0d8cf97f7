import type { Session } from "../session/useSession";
import { TournamentList } from "../tournament/TournamentList";
import { Page } from "../ui/Page";
import { words } from "../words";
import { Account } from "./Account";
import { Leaderboard } from "./Leaderboard";
import { Ratings } from "./Profile";
import "./club.css";

export function ClubPage({ session }: { session: Session }) {
  return (
    <Page title={words.club}>
      <Account session={session} />
      <TournamentList session={session} />
      <Ratings session={session} name={null} />
      <Leaderboard session={session} />
    </Page>
  );
}
