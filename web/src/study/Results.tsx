import { Bar, ErrorBar } from "../charts/marks";
import { linearScale } from "../charts/scale";
import type { StudyResult, LevelTally, Proportion } from "../generated/messages";
import { hrefs, type StudyLink } from "../route";
import type { Session } from "../session/useSession";
import { LinkButton } from "../ui/Button";
import { Page } from "../ui/Page";
import { words as common } from "../words";
import { words } from "./words";
import "./study.css";

const SHARES = linearScale(0, 1);

function OutcomeRow({ kind, share }: { kind: "won" | "lost"; share: Proportion }) {
  return (
    <div class={`outcome ${kind}`}>
      <b>{words[kind]}</b>
      <svg aria-hidden="true">
        <rect class="track" width="100%" height="100%" />
        <Bar scale={SHARES} value={share.share} />
        <ErrorBar scale={SHARES} ends={[share.low, share.high]} capped />
      </svg>
      <span>{words.share(share)}</span>
    </div>
  );
}

function LevelResults(tally: LevelTally) {
  const { level, volunteers, wins, losses, draws } = tally;
  const finished = wins.count + losses.count + draws;
  return (
    <div class="tally" role="group" aria-label={words.levels[level]}>
      <h3>{words.levels[level]}</h3>
      {finished > 0 && (
        <>
          <OutcomeRow kind="won" share={wins} />
          <OutcomeRow kind="lost" share={losses} />
        </>
      )}
      <p class="aside">{volunteers > 0 ? words.counts(tally, finished) : words.none}</p>
    </div>
  );
}

function StudyResults({ subject, levels }: StudyResult) {
  return (
    <section class="card-panel" aria-label={words.subject(subject)}>
      <h2>{words.subject(subject)}</h2>
      {levels.map((tally) => (
        <LevelResults key={tally.level} {...tally} />
      ))}
      <LinkButton label={common.study} href={hrefs.study(subject)} />
    </section>
  );
}

/** `from` is the study whose page led here. */
export function Results({ session: { study }, from }: { session: Session; from: StudyLink }) {
  if (!study) return <Page title={words.results}>{null}</Page>;
  const { findings } = study;
  const isOrigin = ({ subject }: StudyResult) =>
    from.game === null || (subject.game === from.game && subject.player === from.player);
  return (
    <Page title={words.results}>
      {!findings.some(isOrigin) && (
        <section class="card-panel">
          <p class="aside">{words.none}</p>
          <LinkButton label={common.study} href={hrefs.study(from)} />
        </section>
      )}
      {[...findings.filter(isOrigin), ...findings.filter((it) => !isOrigin(it))].map((finding) => (
        <StudyResults key={hrefs.study(finding.subject)} {...finding} />
      ))}
      {findings.length > 0 && <p class="aside">{words.method}</p>}
    </Page>
  );
}
