import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import { marksOf, slipAfter, slipsIn, type Slip } from "../review/faults";
import { Retry } from "../review/Retry";
import { useRetry } from "../review/useRetry";
import { rememberFindings, useReview } from "../review/useReview";
import { hrefs } from "../route";
import { RulesButton } from "../rules/RulesSheet";
import type { Session } from "../session/useSession";
import { parseSpec } from "../spec";
import { sideOf, sidesOf, verdictText } from "../table/seats";
import { TableLayout } from "../table/TableLayout";
import { Alert } from "../ui/Alert";
import { IconButton } from "../ui/IconButton";
import { BackLink, Page } from "../ui/Page";
import { Autosave } from "./Autosave";
import { USUAL_MS } from "./Engine";
import { Gauge } from "./Lines";
import { hrefOf, type Opening } from "./link";
import { MarksContext, NO_MARKS } from "./marks";
import { Panel } from "./Panel";
import { PlayOn } from "./PlayOn";
import { seated } from "./seating";
import { Share } from "./Share";
import { Steps } from "./Steps";
import { load } from "./storage";
import { lineThrough, movesOf, type Deletion, type Node } from "./tree";
import { useAddress } from "./useAddress";
import { usePosition } from "./usePosition";
import { words } from "./words";
import {
  exported,
  fromStored,
  hasLeftEnding,
  isBlank,
  linkTo,
  resultAt,
  toStored,
  workOfLink,
} from "./work";

function open(opening: Opening) {
  const { value, save } = load("work", fromStored, (work) => linkTo(work) === hrefOf(opening));
  const opened = value ?? workOfLink(opening);
  if (opened.reviewed && opened.findings) rememberFindings(opened.reviewed, opened.findings);
  return { opened, save };
}

export function Analysis({ session, opening }: { session: Session; opening: Opening }) {
  const [{ opened, save }] = useState(() => open(opening));
  const { record, root, names } = opened;
  const start = { game: record.game, position: record.position };
  const [reviewed, setReviewed] = useState(opened.reviewed);
  const [deletions, setDeletions] = useState(opened.deletions);
  const [isEdited, setEdited] = useState(opened.isEdited);
  // The seat to play on in: one's own, or the one whose move was last tried again.
  const [ownSeat, setOwnSeat] = useState(opened.seat);
  const [thinkMs, setThinkMs] = useState(USUAL_MS);
  const [pointed, setPointed] = useState(0);
  const [isSharing, setSharing] = useState(false);
  const [tried, setTried] = useState<{ slip: Slip; from: Node } | null>(null);

  const findings = useReview(session, start, reviewed);
  const isQuiet = tried !== null || (reviewed !== null && !findings.accounts);
  const { shown, cursor, advice, refusal, go } = usePosition(
    session,
    start,
    opened.cursor,
    isQuiet ? 0 : thinkMs,
  );
  const attempt = useRetry(session, start, tried, shown?.node);

  const work = {
    ...opened,
    ...{ cursor, reviewed, deletions, isEdited },
    findings: findings.accounts && findings,
  };
  const href = linkTo(work);
  useAddress(href);

  const trouble = refusal !== null && words.refused(refusal);
  if (!shown)
    return trouble ? (
      <Page title={words.title}>
        <Alert text={trouble} />
      </Page>
    ) : null;

  const { node, unseen, formats, lossy_formats: lossy } = shown;
  const main = lineThrough(root);
  const slips = slipsIn(findings.notes, movesOf(reviewed ?? []));
  const ply = reviewed?.[node.ply] === node ? node.ply : null;
  const slip = tried ? undefined : slips.find((it) => it.ply === ply);
  const lines = isQuiet || thinkMs === 0 ? [] : (advice?.lines ?? []);
  const marks = slip
    ? marksOf(slip)
    : { lines: [...lines.slice(pointed, pointed + 1), ...lines.toSpliced(pointed, 1)] };
  const chance = advice?.chance ?? findings.notes.find((it) => it.ply === ply)?.chance ?? null;
  const named = seated(shown.table, names, opened.seat);
  const { Recorder } = familyOf(named);
  const table = {
    ...named,
    result: resultAt(work, node, named.result),
    legal: tried && attempt !== "asked" ? [] : named.legal,
    // A board that has no marks of its own shows the best move as a hint.
    hint: Recorder ? (marks.lines[0]?.moves[0] ?? null) : null,
  };

  function visit(to: Node | undefined, slip?: Slip) {
    if (!to) return;
    setTried(slip ? { slip, from: to } : null);
    if (slip) setOwnSeat(slip.seat);
    setThinkMs(Math.min(thinkMs, USUAL_MS));
    go(to);
  }
  const onRetry = (slip: Slip) => visit(reviewed?.[slip.ply], slip);
  function play(move: string) {
    setEdited(true);
    go(node, [move]);
  }
  function onEdit(then: Node, deletions: Deletion[]) {
    setEdited(true);
    setDeletions(deletions);
    visit(then);
  }

  const panel = (
    <Panel
      {...{ session, start, root, table, node, cursor, unseen, deletions, ownSeat }}
      tags={record.tags ?? []}
      review={{ ...findings, line: reviewed, slips, ply, side: sideOf(table, opened.seat ?? 1) }}
      engine={{ advice, thinkMs, onThink: setThinkMs, onPoint: setPointed }}
      onPlay={play}
      onGo={visit}
      onRetry={onRetry}
      onReview={setReviewed}
      onEdit={onEdit}
    />
  );

  return (
    <MarksContext.Provider value={tried ? NO_MARKS : marks}>
      <TableLayout
        table={table}
        play={play}
        back={<BackLink href={hrefs.analysis} label={words.title} />}
        tools={
          <>
            <RulesButton game={table} options={parseSpec(table.game).options} />
            <IconButton
              icon="download"
              label={words.share}
              look="bare"
              onClick={() => setSharing(true)}
            />
          </>
        }
        panel={<div hidden={tried !== null}>{panel}</div>}
      >
        {tried ? (
          <Retry
            {...{ table, attempt, onRetry }}
            slip={tried.slip}
            next={slipAfter(slips, tried.slip)}
            onEnd={() => visit(tried.from)}
          >
            <PlayOn {...{ session, table }} seat={ownSeat} />
          </Retry>
        ) : (
          <>
            {table.result && <p class="ending">{verdictText(table, table.result)}</p>}
            {!table.result && thinkMs > 0 && sidesOf(table).length === 2 && (
              <Gauge table={table} chance={chance} />
            )}
            <Steps cursor={cursor} onGo={visit} />
          </>
        )}
        <Alert text={trouble} />
        <Autosave value={isBlank(work) ? null : toStored(work)} save={save} />
        {isSharing && (
          <Share
            {...{ session, href, formats, lossy }}
            record={exported(work, table)}
            hasLeftEnding={hasLeftEnding(work)}
            notes={findings.notes.filter((it) => reviewed?.[it.ply + 1] === main[it.ply + 1])}
            onClose={() => setSharing(false)}
          />
        )}
      </TableLayout>
    </MarksContext.Provider>
  );
}
