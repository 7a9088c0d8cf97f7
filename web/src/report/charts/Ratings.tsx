import { signed, withError } from "../figures";
import { Panel } from "../Panel";
import type { Ranked } from "../players";
import { words } from "../words";
import { Rows } from "./Rows";
import { across, scaleOver } from "./scale";

const intervalOf = ({ rating, rating_error }: Ranked) =>
  [-1, 1].map((sign) => rating + sign * (rating_error ?? 0));

export function Ratings({ players }: { players: Ranked[] }) {
  const scale = scaleOver([-1, 1, ...players.flatMap(intervalOf)], 1);
  const mark = (player: Ranked) => {
    const [x1, x2] = intervalOf(player).map((end) => across(scale, end));
    return (
      <>
        <line class="interval" x1={x1} x2={x2} y1="50%" y2="50%" />
        <circle class="dot" cx={across(scale, player.rating)} cy="50%" r={5} />
      </>
    );
  };
  return (
    <Panel title={words.ratings} note={words.ratingsNote}>
      <Rows
        players={players}
        scale={scale}
        label={words.elo}
        figure={({ rating, rating_error }) => withError(signed(rating), rating_error)}
        mark={mark}
      />
    </Panel>
  );
}
