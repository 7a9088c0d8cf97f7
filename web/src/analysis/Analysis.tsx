import { useEffect, useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import { marksOf, slipAfter, slipsIn, type Slip } from "../review/faults";
import { Retry } from "../review/Retry";
import { useRetry } from "../review/useRetry";
import { useReview } from "../review/useReview";
import { hrefs } from "../route";
import { RulesButton } from "../rules/RulesButton";
import type { Session } from "../session/useSession";
import { sideOf, sidesOf, verdictText } from "../table/seats";
import { TableLayout } from "../table/TableLayout";
import { IconButton } from "../ui/IconButton";
import { BackLink, Page } from "../ui/Page";
import { USUAL_MS } from "./Engine";
import { Gauge } from "./Lines";
import type { Opening } from "./link";
import { MarksContext, NO_MARKS } from "./marks";
import { Panel } from "./Panel";
import { seated } from "./seating";
import { Share } from "./Share";
import { Steps } from "./Steps";
import { follow, lineThrough, movesOf, stepsFrom, type Node } from "./tree";
import { useAddress } from "./useAddress";
import { usePosition } from "./usePosition";
import { words } from "./words";
import { workAt } from "./work";

export function Analysis({ session, opening }: { session: Session; opening: Opening }) {
  const [work] = useState(() => workAt(opening));
  const { record, root, given } = work;
  const start = { game: record.game, position: record.position };
  const [first] = useState(() => opening.moves.slice(0, opening.ply).reduce(follow, root));
  const [reviewed, setReviewed] = useState(opening.task === "review" ? given : work.reviewed);
  const [thinkMs, setThinkMs] = useState(USUAL_MS);
  const [pointed, setPointed] = useState(0);
  const [isSharing, setSharing] = useState(false);
  const [tried, setTried] = useState<{ slip: Slip; from: Node } | null>(null);

  const findings = useReview(session, start, reviewed);
  const isQuiet = tried !== null || (reviewed !== null && !findings.accounts);
  const { shown, cursor, advice, refusal, go } = usePosition(
    session,
    start,
    first,
    isQuiet ? 0 : thinkMs,
  );
  const attempt = useRetry(session, start, tried, shown?.node);

  const href = useAddress(work, opening, cursor);
  useEffect(() => {
    work.reviewed = reviewed;
  }, [reviewed]);

  const trouble = refusal !== null && words.refused(refusal);
  if (!shown)
    return trouble ? (
      <Page title={words.title}>
        <p role="alert" class="said">
          {trouble}
        </p>
      </Page>
    ) : null;

  const { node, unseen, formats } = shown;
  const main = lineThrough(root);
  const slips = slipsIn(findings.notes, movesOf(reviewed ?? []));
  const ply = reviewed?.[node.ply] === node ? node.ply : null;
  const slip = tried ? undefined : slips.find((it) => it.ply === ply);
  const lines = isQuiet || thinkMs === 0 ? [] : (advice?.lines ?? []);
  const marks = slip
    ? marksOf(slip)
    : { lines: [...lines.slice(pointed, pointed + 1), ...lines.toSpliced(pointed, 1)] };
  const named = seated(shown.table, opening.names, opening.seat);
  const { Recorder } = familyOf(named);
  const table = {
    ...named,
    // A record that goes on past a draw, or ends otherwise, shows that nobody claimed it.
    ...(named.result &&
      given[node.ply] === node && {
        result: node === given.at(-1) ? (record.ending ?? named.result) : null,
      }),
    legal: tried && attempt !== "asked" ? [] : named.legal,
    // A board that has no marks of its own shows the best move as a hint.
    hint: Recorder ? (marks.lines[0]?.moves[0] ?? null) : null,
  };

  function visit(to: Node | undefined, slip?: Slip) {
    if (!to) return;
    setTried(slip ? { slip, from: to } : null);
    setThinkMs(Math.min(thinkMs, USUAL_MS));
    go(to);
  }
  const onRetry = (slip: Slip) => visit(reviewed?.[slip.ply], slip);
  const play = (move: string) => go(node, [move]);

  const panel = (
    <Panel
      {...{ session, start, root, table, node, cursor, unseen }}
      review={{ ...findings, line: reviewed, slips, ply, side: sideOf(table, opening.seat ?? 1) }}
      engine={{ advice, thinkMs, onThink: setThinkMs, onPoint: setPointed }}
      onPlay={play}
      onGo={visit}
      onRetry={onRetry}
      onReview={setReviewed}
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
            <RulesButton {...table} />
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
          />
        ) : (
          <>
            {table.result && <p class="ending">{verdictText(table, table.result)}</p>}
            {!table.result && thinkMs > 0 && sidesOf(table).length === 2 && (
              <Gauge
                table={table}
                chance={
                  advice?.chance ?? findings.notes.find((it) => it.ply === ply)?.chance ?? null
                }
              />
            )}
            <Steps cursor={cursor} onGo={visit} />
          </>
        )}
        <p role="alert" class="said">
          {trouble}
        </p>
        {isSharing && (
          <Share
            {...{ session, href, formats }}
            record={{
              ...record,
              moves: stepsFrom(root),
              ending: main.at(-1) === given.at(-1) ? record.ending : undefined,
            }}
            notes={findings.notes.filter((it) => reviewed?.[it.ply + 1] === main[it.ply + 1])}
            onClose={() => setSharing(false)}
          />
        )}
      </TableLayout>
    </MarksContext.Provider>
  );
}
