import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { GameCard } from "../generated/messages";
import { tableHref } from "../route";
import type { Session } from "../session/useSession";
import { Icon } from "../ui/Icon";
import logo from "../ui/logo.svg";
import { words } from "../words";
import { toSetup, type Draft } from "./draft";
import { GameTile } from "./GameTile";
import { SetupSheet } from "./SetupSheet";
import "./home.css";

export function Home({ session }: { session: Session }) {
  const [tuned, setTuned] = useState<GameCard | null>(null);
  const { games, seated, error } = session;
  const busy = session.creating || session.status !== "up";

  const start = (game: GameCard, draft: Draft) =>
    session.create(toSetup(game, draft, familyOf(game).regulars));
  const tune = (game: GameCard | null) => {
    session.dismiss();
    setTuned(game);
  };
  const refusal = error !== null && (
    <p class="refusal" role="alert">
      {error}
    </p>
  );

  return (
    <main class="home">
      <header>
        <h1>
          <img src={logo} alt="" />
          {words.brand}
        </h1>
        <p>{words.tagline}</p>
      </header>
      {seated && !seated.table.result && (
        <a class="button gold" href={tableHref(seated.id)}>
          <Icon name="resume" />
          {words.backTo(seated.table.title)}
        </a>
      )}
      {!tuned && refusal}
      <ul class="tiles">
        {games.map((game) => (
          <GameTile
            key={game.name}
            game={game}
            busy={busy}
            onStart={(draft) => start(game, draft)}
            onOptions={() => tune(game)}
          />
        ))}
      </ul>
      {tuned && (
        <SetupSheet
          game={tuned}
          busy={busy}
          refusal={refusal}
          onStart={(draft) => start(tuned, draft)}
          onClose={() => tune(null)}
        />
      )}
    </main>
  );
}
