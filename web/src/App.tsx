import { useEffect } from "preact/hooks";
import { Home } from "./home/Home";
import { words as serverWords } from "./i18n/words";
import { Later, prefetchScreens } from "./later";
import { PastGames } from "./past/PastGames";
import { ReplayPage } from "./past/ReplayPage";
import { useRoute, type Route } from "./route";
import { LiveContext, PendingContext } from "./session/contexts";
import { hasServer } from "./session/link";
import { useSession, type Session } from "./session/useSession";
import { Results } from "./study/Results";
import { Study } from "./study/Study";
import { TableNotFound } from "./table/TableNotFound";
import { TablePage } from "./table/TablePage";
import { IconButton } from "./ui/IconButton";
import { Loading } from "./ui/Loading";
import { words } from "./words";

function Screen({ route, session }: { route: Route; session: Session }) {
  const { seated, gone, stale, silent, pending } = session;
  if (
    !hasServer &&
    ["lobby", "study", "results", "club", "profile", "tournament"].includes(route.page)
  )
    return <Home session={session} />;
  if (session.me?.barred) return <Later>{(it) => <it.Gate session={session} />}</Later>;
  switch (route.page) {
    case "home":
      return <Home session={session} />;
    case "lobby":
      return <Later>{(it) => <it.Lobby session={session} />}</Later>;
    case "analysis":
      return <Later>{(it) => <it.AnalysisPage session={session} link={route.link} />}</Later>;
    case "studies":
      return (
        <Later>
          {(it) => <it.StudyPage key={route.link} session={session} link={route.link} />}
        </Later>
      );
    case "puzzles":
      return <Later>{(it) => <it.PuzzlesPage session={session} />}</Later>;
    case "club":
      return <Later>{(it) => <it.ClubPage session={session} />}</Later>;
    case "profile":
      return (
        <Later>
          {(it) => <it.ProfilePage key={route.name} session={session} name={route.name} />}
        </Later>
      );
    case "tournament":
      return <Later>{(it) => <it.TournamentPage session={session} {...route} />}</Later>;
    case "games":
      return <PastGames session={session} />;
    case "replay":
      return <ReplayPage session={session} />;
    case "study":
      return <Study session={session} fixed={route} />;
    case "results":
      return <Results session={session} from={route} />;
    case "table":
      if (seated?.id !== route.id) return gone ? <TableNotFound /> : null;
      return (
        <div inert={stale || silent}>
          {/* The server stops the clocks of a table that it cannot store. */}
          <LiveContext.Provider value={!stale && !silent && !seated.trouble}>
            <PendingContext.Provider value={pending !== null}>
              <TablePage key={seated.id} session={session} seated={seated} />
            </PendingContext.Provider>
          </LiveContext.Provider>
        </div>
      );
  }
}

export function App() {
  const route = useRoute();
  const session = useSession(route);
  const seated = route.page === "table" ? session.seated : null;
  const trouble = seated?.trouble && serverWords.error(seated.trouble);
  const said = [session.warning, session.error].filter((it) => it !== trouble);

  useEffect(() => {
    if (route.page !== "home") prefetchScreens();
  }, [route]);
  useEffect(() => {
    document.title = words.pageTitle(seated?.table.title);
  }, [seated?.table.title]);

  return (
    <>
      <Screen route={route} session={session} />
      <div class="toasts" role="alert">
        {session.isDown && (
          <p class="toast down">{session.pending ? words.movePending : words.reconnecting}</p>
        )}
        {trouble && <p class="toast">{trouble}</p>}
        {said.filter(Boolean).map((text) => (
          <p key={text} class="toast refused">
            {text}
            <IconButton icon="close" label={words.close} variant="bare" onClick={session.dismiss} />
          </p>
        ))}
      </div>
      <Loading loading={session.loading} saving={session.saving} />
    </>
  );
}
