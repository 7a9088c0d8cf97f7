import { useEffect } from "preact/hooks";
import { AnalysisPage } from "./analysis/AnalysisPage";
import { Home } from "./home/Home";
import { Lobby } from "./online/Lobby";
import { PastGames } from "./past/PastGames";
import { ReplayPage } from "./past/ReplayPage";
import { useRoute, type Route } from "./route";
import { useSession, type Session } from "./session/useSession";
import { Results } from "./study/Results";
import { Study } from "./study/Study";
import { Gone } from "./table/Gone";
import { TablePage } from "./table/TablePage";
import { IconButton } from "./ui/IconButton";
import { titled, words } from "./words";

function Screen({ route, session }: { route: Route; session: Session }) {
  const { seated, gone, status } = session;
  switch (route.page) {
    case "home":
      return <Home session={session} />;
    case "lobby":
      return <Lobby session={session} />;
    case "analysis":
      return <AnalysisPage session={session} opening={route.opening} />;
    case "games":
      return <PastGames session={session} />;
    case "replay":
      return <ReplayPage session={session} />;
    case "study":
      return <Study session={session} game={route.game} player={route.player} />;
    case "results":
      return <Results session={session} />;
    case "table":
      if (seated?.id !== route.id) return gone ? <Gone /> : null;
      return (
        <div inert={status !== "up"}>
          <TablePage key={seated.id} session={session} seated={seated} />
        </div>
      );
  }
}

export function App() {
  const route = useRoute();
  const session = useSession(route);
  const seated = route.page === "table" ? session.seated : null;

  useEffect(() => {
    document.title = words.pageTitle(seated?.table.title);
  }, [seated?.table.title]);

  return (
    <>
      <Screen route={route} session={session} />
      <div class="toasts" role="alert">
        {session.status === "down" && <p class="toast">{words.reconnecting}</p>}
        {seated?.trouble && <p class="toast">{titled(seated.trouble)}</p>}
        {session.error !== null && session.error !== titled(seated?.trouble ?? "") && (
          <p class="toast refused">
            {session.error}
            <IconButton icon="close" label={words.close} look="bare" onClick={session.dismiss} />
          </p>
        )}
      </div>
    </>
  );
}
