import { useEffect, useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import type { CatalogGame } from "../generated/messages";
import { defaultDraft, seatsOf, startButtons, toSetup } from "../home/draft";
import { words as serverWords } from "../i18n/words";
import { ownName } from "../session/identity";
import type { Session } from "../session/useSession";
import type { Choices } from "../spec";
import { Alert } from "../ui/Alert";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { words as common } from "../words";
import { useAnswer } from "./useAnswer";
import { words } from "./words";

const OFFER_BOT_AFTER_MS = 10_000;

interface Sought {
  title: string;
  game: CatalogGame;
  options: Choices;
}

/** The search goes on while a bot is offered. */
function Seeking({
  session,
  sought,
  onClose,
}: {
  session: Session;
  sought: Sought;
  onClose: () => void;
}) {
  const { title, game, options } = sought;
  const draft = { ...defaultDraft, options, rated: true };
  const seek = { game: toSetup(game, draft, []).game, name: ownName() };
  const { value, failure } = useAnswer(session, { type: "seek", ...seek }, "seeking");
  const [isLong, setLong] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLong(true), OFFER_BOT_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  function playBot(level: string) {
    const seats = seatsOf(game, draft).map((seat) => ({ ...seat, player: seat.player && level }));
    session.send({
      type: "create",
      setup: toSetup(game, { ...draft, seats }, familyOf(game).botNames),
    });
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <div class="sheet">
        {!failure && <p role="status">{isLong ? words.nobody : words.seeking}</p>}
        {!failure && <progress aria-label={words.seeking} />}
        <Alert text={failure || (session.error ?? false)} />
        {isLong && value && (
          <Button
            variant="primary"
            icon="bot"
            label={words.playBot(serverWords.player(value.level))}
            disabled={session.busy}
            onClick={() => playBot(value.level)}
          />
        )}
      </div>
    </Dialog>
  );
}

export function QuickPairing({ session }: { session: Session }) {
  const [sought, setSought] = useState<Sought | null>(null);
  const all = session.games.flatMap((game) => {
    const starts = startButtons(game, familyOf(game).shortcuts);
    return starts.map(({ label, options }) => ({
      game,
      options,
      title: label === common.play ? game.title : `${game.title} · ${label}`,
    }));
  });
  function stop() {
    setSought(null);
    session.send({ type: "away", lobby: true });
  }
  return (
    <section class="card-panel" aria-label={words.quick}>
      <h2>{words.quick}</h2>
      <p class="aside">{words.quickHelp}</p>
      <div class="buttons">
        {all.map((it) => (
          <Button
            key={it.title}
            variant="gold"
            label={it.title}
            aria-label={`${words.quick}: ${it.title}`}
            disabled={session.busy}
            onClick={() => setSought(it)}
          />
        ))}
      </div>
      {sought && <Seeking {...{ session, sought }} onClose={stop} />}
    </section>
  );
}
