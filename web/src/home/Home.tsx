import { useState } from "preact/hooks";
import { words as analysis } from "../analysis/words";
import { familyOf } from "../games/registry";
import type { GameCard } from "../generated/messages";
import { LevelPicker } from "../ladder/LevelPicker";
import { hrefs } from "../route";
import { RulesSheet, type RulesProps } from "../rules/RulesSheet";
import { hasServer } from "../session/link";
import type { Session } from "../session/useSession";
import { SettingsButton } from "../settings/SettingsButton";
import { Icon } from "../ui/Icon";
import logo from "../ui/logo.svg";
import { words } from "../words";
import { toSetup, type Draft } from "./draft";
import { GameTile } from "./GameTile";
import { SetupSheet } from "./SetupSheet";
import "./home.css";

export function Home({ session }: { session: Session }) {
  const [tuned, setTuned] = useState<GameCard | null>(null);
  const [rules, setRules] = useState<RulesProps | null>(null);
  // The games of a family share their level.
  const [, redraw] = useState({});
  const { games, seated, busy } = session;
  const start = (game: GameCard, draft: Draft) =>
    session.send({ type: "create", setup: toSetup(game, draft, familyOf(game).regulars) });

  return (
    <main class="home">
      <header>
        <h1>
          <img src={logo} alt="" />
          {words.brand}
        </h1>
        <p>{words.tagline}</p>
      </header>
      <div class="corner">
        <SettingsButton />
      </div>
      <nav class="doors">
        {hasServer && (
          <a class="button" href={hrefs.lobby}>
            <Icon name="people" />
            {words.lobby}
          </a>
        )}
        <a class="button" href={hrefs.games}>
          <Icon name="clock" />
          {words.pastGames}
        </a>
        <a class="button" href={hrefs.analysis}>
          <Icon name="chart" />
          {analysis.title}
        </a>
      </nav>
      {seated && !seated.table.result && (
        <a class="button gold" href={hrefs.table(seated.id)}>
          <Icon name="resume" />
          {words.backTo(seated.table.title)}
        </a>
      )}
      <ul class="tiles">
        {games.map((game) => (
          <GameTile
            key={game.name}
            game={game}
            busy={busy}
            onStart={(draft) => start(game, draft)}
            onOptions={() => setTuned(game)}
            onRules={(options) => setRules({ game, options })}
          >
            <LevelPicker game={game} onChange={() => redraw({})} />
          </GameTile>
        ))}
      </ul>
      {hasServer && (
        <a class="button bare" href={hrefs.study()}>
          <Icon name="person" />
          {words.study}
        </a>
      )}
      {rules && <RulesSheet {...rules} onClose={() => setRules(null)} />}
      {tuned && (
        <SetupSheet game={tuned} access="screen" session={session} onClose={() => setTuned(null)} />
      )}
    </main>
  );
}
