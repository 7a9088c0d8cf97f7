import { useState } from "preact/hooks";
import { words as analysisWords } from "../analysis/words";
import { familyOf } from "../games/registry";
import type { CatalogGame } from "../generated/messages";
import { LevelPicker } from "../ladder/LevelPicker";
import { words as puzzleWords } from "../puzzles/words";
import { hrefs } from "../route";
import type { RulesProps } from "../rules/Rules";
import { RulesDialog } from "../rules/RulesDialog";
import { hasServer } from "../session/link";
import type { Session } from "../session/useSession";
import { SettingsButton } from "../settings/SettingsButton";
import { LinkButton } from "../ui/Button";
import logo from "../ui/logo.svg";
import { words } from "../words";
import { toSetup, type SetupDraft } from "./draft";
import { GameTile } from "./GameTile";
import { SetupDialog } from "./SetupDialog";
import "./home.css";

export function Home({ session }: { session: Session }) {
  const [configuring, setConfiguring] = useState<CatalogGame | null>(null);
  const [rules, setRules] = useState<RulesProps | null>(null);
  // The games of a family share their level.
  const [, redraw] = useState({});
  const { games, seated, busy } = session;
  const start = (game: CatalogGame, draft: SetupDraft) =>
    session.send({ type: "create", setup: toSetup(game, draft, familyOf(game).botNames) });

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
      {hasServer && (
        <div class="corner start">
          <LinkButton variant="bare" icon="trophy" label={words.club} href={hrefs.club} />
        </div>
      )}
      <nav class="doors">
        {hasServer && <LinkButton icon="people" label={words.lobby} href={hrefs.lobby} />}
        <LinkButton icon="clock" label={words.pastGames} href={hrefs.games} />
        <LinkButton icon="chart" label={analysisWords.title} href={hrefs.analysis} />
        <LinkButton icon="puzzle" label={puzzleWords.title} href={hrefs.puzzles} />
      </nav>
      {seated && !seated.table.result && (
        <LinkButton
          variant="gold"
          icon="resume"
          label={words.backTo(seated.table.title)}
          href={hrefs.table(seated.id)}
        />
      )}
      <ul class="tiles">
        {games.map((game) => (
          <GameTile
            key={game.name}
            game={game}
            busy={busy}
            onStart={(draft) => start(game, draft)}
            onOptions={() => setConfiguring(game)}
            onRules={(options) => setRules({ game, options })}
          >
            <LevelPicker game={game} onChange={() => redraw({})} />
          </GameTile>
        ))}
      </ul>
      {hasServer && (
        <LinkButton variant="bare" icon="person" label={words.study} href={hrefs.study()} />
      )}
      {rules && <RulesDialog {...rules} onClose={() => setRules(null)} />}
      {configuring && (
        <SetupDialog
          game={configuring}
          access="screen"
          session={session}
          onClose={() => setConfiguring(null)}
        />
      )}
    </main>
  );
}
