import type { Finding, LevelTally, Share } from "../generated/messages";
import { words as served } from "../i18n/words";
import { hrefs } from "../route";
import type { Session } from "../session/useSession";
import { formatSpec, parseSpec } from "../spec";
import { Page } from "../ui/Page";
import { words as common } from "../words";
import { words } from "./words";
import "./study.css";

const across = (share: number) => `${100 * share}%`;

function Bar({ kind, share }: { kind: "won" | "lost"; share: Share }) {
  const [low, high] = [across(share.low), across(share.high)];
  return (
    <div class={`outcome ${kind}`}>
      <b>{words[kind]}</b>
      <svg aria-hidden="true">
        <rect class="track" width="100%" height="100%" />
        <rect class="bar" width={across(share.share)} height="100%" />
        <line x1={low} x2={high} y1="50%" y2="50%" />
        <line x1={low} x2={low} y1="20%" y2="80%" />
        <line x1={high} x2={high} y1="20%" y2="80%" />
      </svg>
      <span>{words.share(share)}</span>
    </div>
  );
}

function Tally({ level, volunteers, wins, losses, draws, abandoned }: LevelTally) {
  const finished = wins.count + losses.count + draws;
  return (
    <div class="tally" role="group" aria-label={words.levels[level]}>
      <h3>{words.levels[level]}</h3>
      {finished > 0 && (
        <>
          <Bar kind="won" share={wins} />
          <Bar kind="lost" share={losses} />
        </>
      )}
      <p class="aside">
        {volunteers > 0 ? words.counts(volunteers, finished, draws, abandoned) : words.none}
      </p>
    </div>
  );
}

function Chart({ game, title, player, levels }: Finding) {
  return (
    <section class="card-panel">
      <h2>{words.subject(formatSpec(title, parseSpec(game).options), served.player(player))}</h2>
      {levels.map((tally) => (
        <Tally key={tally.level} {...tally} />
      ))}
    </section>
  );
}

export function Results({ session: { study } }: { session: Session }) {
  return (
    <Page title={words.results}>
      {study?.findings.map((finding) => (
        <Chart key={`${finding.game} ${finding.player}`} {...finding} />
      ))}
      {study && <p class="aside">{study.findings.length > 0 ? words.method : words.none}</p>}
      <a class="button" href={hrefs.study}>
        {common.study}
      </a>
    </Page>
  );
}
