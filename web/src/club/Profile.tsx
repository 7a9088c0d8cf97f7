import { Curve } from "../charts/marks";
import { linearScale, niceScale, yPercent } from "../charts/scale";
import type { ProfileRating } from "../generated/messages";
import { words as pastWords } from "../past/words";
import { hrefs } from "../route";
import type { Session } from "../session/useSession";
import { Alert } from "../ui/Alert";
import { Page } from "../ui/Page";
import { words as common } from "../words";
import { titleOf } from "./titles";
import { useAnswer } from "./useAnswer";
import { words } from "./words";

/** The rating after each game, at even steps. */
function RatingGraph({ history }: Pick<ProfileRating, "history">) {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last || first === last) return null;
  const [x, y] = [
    linearScale(0, history.length - 1),
    niceScale(
      history.map(([, rating]) => rating),
      10,
    ),
  ];
  return (
    <figure class="rating-graph">
      <div role="img" aria-label={words.graph(first[1], last[1])}>
        {y.ticks.map((tick) => (
          <small key={tick} style={{ top: yPercent(y, tick) }}>
            {tick}
          </small>
        ))}
        <Curve x={x} y={y} points={history.map(([, rating], game) => [game, rating])}>
          <path d={y.ticks.map((tick) => `M0 ${100 - y.at(tick)}h100`).join("")} />
        </Curve>
      </div>
      <figcaption class="aside">
        <span>{pastWords.when(first[0])}</span>
        <span>{pastWords.when(last[0])}</span>
      </figcaption>
    </figure>
  );
}

/** A member's ratings, or with no name one's own. */
export function Ratings({ session, name }: { session: Session; name: string | null }) {
  const { value, failure } = useAnswer(session, { type: "profile", name }, "profile");
  return (
    <section class="card-panel" aria-label={words.ratings}>
      <h2>{words.ratings}</h2>
      {failure && <Alert text={failure} />}
      {value?.profile.ratings.length === 0 && <p class="aside">{words.noRatings}</p>}
      {value?.profile.ratings.map(({ game, rating, wins, draws, losses, history }) => (
        <div key={game}>
          <h3>
            {titleOf(session.games, game)}: {common.rating(rating)}
          </h3>
          <p class="aside">{words.record(wins, draws, losses)}</p>
          <RatingGraph history={history} />
        </div>
      ))}
    </section>
  );
}

export function ProfilePage({ session, name }: { session: Session; name: string }) {
  return (
    <Page title={name} back={{ href: hrefs.club, label: common.club }}>
      <Ratings session={session} name={name} />
    </Page>
  );
}
