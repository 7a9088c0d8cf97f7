import type { Finding, LevelTally, Share } from "../generated/messages";
import { hrefs, type StudyLink } from "../route";
import type { Session } from "../session/useSession";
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

function Tally(tally: LevelTally) {
  const { level, volunteers, wins, losses, draws } = tally;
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
      <p class="aside">{volunteers > 0 ? words.counts(tally, finished) : words.none}</p>
    </div>
  );
}

function Chart({ subject, levels }: Finding) {
  return (
    <section class="card-panel" aria-label={words.subject(subject)}>
      <h2>{words.subject(subject)}</h2>
      {levels.map((tally) => (
        <Tally key={tally.level} {...tally} />
      ))}
      <a class="button" href={hrefs.study(subject)}>
        {common.study}
      </a>
    </section>
  );
}

/** `from` is the study whose page led here. */
export function Results({ session: { study }, from }: { session: Session; from: StudyLink }) {
  if (!study) return <Page title={words.results}>{null}</Page>;
  const { findings } = study;
  const isOrigin = ({ subject }: Finding) =>
    from.game === null || (subject.game === from.game && subject.player === from.player);
  return (
    <Page title={words.results}>
      {!findings.some(isOrigin) && (
        <section class="card-panel">
          <p class="aside">{words.none}</p>
          <a class="button" href={hrefs.study(from)}>
            {common.study}
          </a>
        </section>
      )}
      {[...findings.filter(isOrigin), ...findings.filter((it) => !isOrigin(it))].map((finding) => (
        <Chart key={hrefs.study(finding.subject)} {...finding} />
      ))}
      {findings.length > 0 && <p class="aside">{words.method}</p>}
    </Page>
  );
}
