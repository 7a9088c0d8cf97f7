import { useState } from "preact/hooks";
import { words as analysisWords } from "../analysis/words";
import { words as explorerWords } from "../explorer/words";
import { words as serverWords } from "../i18n/words";
import { hrefs } from "../route";
import type { Session } from "../session/useSession";
import { SelectField } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { words as common } from "../words";
import { titleOf } from "./titles";
import { useAnswer } from "./useAnswer";
import { words } from "./words";

export function Leaderboard({ session }: { session: Session }) {
  const [game, setGame] = useState<string | null>(null);
  const { value } = useAnswer(session, { type: "leaderboard", game }, "leaderboard");
  if (!value?.game) return null;
  return (
    <section class="card-panel" aria-label={words.leaderboard}>
      <h2>{words.leaderboard}</h2>
      <SelectField
        label={analysisWords.game}
        value={game ?? value.game}
        entries={value.games.map((it) => [it, titleOf(session.games, it)])}
        onChange={setGame}
      />
      <table class="ranking">
        <thead>
          <tr>
            <th>#</th>
            <th>{words.name}</th>
            <th>{words.rating}</th>
            <th>{explorerWords.games}</th>
          </tr>
        </thead>
        <tbody>
          {value.players.map(({ name, is_level, rating, games }, index) => (
            <tr key={name} aria-current={!is_level && name === session.me?.name}>
              <td>{index + 1}</td>
              <td>
                {is_level && <Icon name="bot" />}{" "}
                {is_level ? serverWords.player(name) : <a href={hrefs.profile(name)}>{name}</a>}
              </td>
              <td>{common.rating(rating)}</td>
              <td>{games}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">{words.provisional}</p>
    </section>
  );
}
