import { useEffect, useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import { marksOf, slipAfter, slipsIn, type Slip } from "../review/faults";
import { Retry } from "../review/Retry";
import { ReviewPanel } from "../review/ReviewPanel";
import { useRetry } from "../review/useRetry";
import { useReview } from "../review/useReview";
import { words as reviewing } from "../review/words";
import { hrefs } from "../route";
import { RulesButton } from "../rules/RulesButton";
import type { Session } from "../session/useSession";
import { sideOf, sidesOf, verdictText } from "../table/seats";
import { TableLayout } from "../table/TableLayout";
import { Icon } from "../ui/Icon";
import { IconButton } from "../ui/IconButton";
import { BackLink, Page } from "../ui/Page";
import { Engine, USUAL_MS } from "./Engine";
import { Gauge } from "./Lines";
import { hrefOf, type Opening } from "./link";
import { MarksContext, NO_MARKS } from "./marks";
import { MoveTree } from "./MoveTree";
import { playOn } from "./playOn";
import { seated } from "./seating";
import { Share } from "./Share";
import { Steps } from "./Steps";
import {
  branchOf,
  lineThrough,
  makeMain,
  movesOf,
  movesTo,
  prune,
  stepsFrom,
  treeOf,
} from "./tree";
import type { GameRecord, Node } from "./tree";
import { usePosition } from "./usePosition";
import { words } from "./words";

/** Browsers refuse to change the address too often. */
const ADDRESS_LAG_MS = 400;

interface Props {
  session: Session;
  opening: Opening;
  record: GameRecord;
}

export function Analysis({ session, opening, record }: Props) {
  const start = { game: record.game, position: record.position };
  const [{ root, given }] = useState(() => {
    const root = treeOf(record.moves);
    return { root, given: lineThrough(root) };
  });
  const [reviewed, setReviewed] = useState(opening.task === "review" ? given : null);
  const [thinkMs, setThinkMs] = useState(USUAL_MS);
  const [pointed, setPointed] = useState(0);
  const [isSharing, setSharing] = useState(false);
  const [tried, setTried] = useState<{ slip: Slip; from: Node } | null>(null);

  const findings = useReview(session, start, reviewed);
  const isQuiet = tried !== null || (reviewed !== null && !findings.accounts);
  const first = given[opening.ply] ?? root;
  const { shown, cursor, advice, refusal, go } = usePosition(
    session,
    start,
    first,
    isQuiet ? 0 : thinkMs,
  );
  const attempt = useRetry(session, start, tried, shown?.node);

  const href = hrefOf({
    ...opening,
    moves: movesOf(lineThrough(cursor)),
    ply: cursor.ply,
    task: null,
  });
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(null, "", href), ADDRESS_LAG_MS);
    return () => clearTimeout(timer);
  }, [href]);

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
    legal: tried && attempt !== "asked" ? [] : named.legal,
    // A board that has no marks of its own shows the best move as a hint.
    hint: Recorder ? (marks.lines[0]?.moves[0] ?? null) : null,
  };
  const card = session.games.find(({ name }) => name === table.name);

  function visit(to: Node | undefined, slip?: Slip) {
    if (!to) return;
    setTried(slip ? { slip, from: to } : null);
    setThinkMs(Math.min(thinkMs, USUAL_MS));
    go(to);
  }
  const onRetry = (slip: Slip) => visit(reviewed?.[slip.ply], slip);
  const play = (move: string) => go(node, [move]);

  const panel = (
    <>
      {Recorder && node.children.length === 0 && node !== reviewed?.at(-1) && (
        <Recorder table={table} unseen={unseen} play={play} />
      )}
      {reviewed && (
        <ReviewPanel
          {...findings}
          {...{ table, slips, ply, onRetry }}
          plies={reviewed.length - 1}
          side={sideOf(table, opening.seat ?? 1)}
          onSeek={(ply) => visit(reviewed[ply])}
        />
      )}
      <Engine
        {...{ table, advice, thinkMs }}
        onThink={setThinkMs}
        onPlay={play}
        onPoint={setPointed}
      />
      <section aria-label={words.moves} class="move-tree">
        <h2>{words.moves}</h2>
        {main.length === 1 && <p class="aside">{words.noMoves}</p>}
        <MoveTree
          {...{ cursor, table }}
          from={root}
          faults={new Map(slips.map((it) => [reviewed?.[it.ply + 1], it.fault]))}
          onGo={visit}
        />
      </section>
      <div class="buttons">
        {main.length > 1 && main.at(-1) !== reviewed?.at(-1) && (
          <button class="button gold" onClick={() => setReviewed(main)}>
            <Icon name="chart" />
            {reviewing.review}
          </button>
        )}
        {card && !table.result && (
          <button
            class="button"
            disabled={session.busy}
            onClick={() => session.send({ type: "create", setup: playOn(table, card) })}
          >
            <Icon name="resume" />
            {words.playOn}
          </button>
        )}
        <a class="button" href={hrefOf({ ...start, moves: movesTo(node), task: "set-up" })}>
          <Icon name="pen" />
          {words.edit}
        </a>
        {branchOf(node) && (
          <button
            class="button"
            onClick={() => {
              makeMain(node);
              visit(node);
            }}
          >
            {words.makeMain}
          </button>
        )}
        {node.parent && !reviewed?.includes(node) && (
          <button
            class="button"
            onClick={() => {
              prune(node);
              visit(node.parent ?? root);
            }}
          >
            {words.prune}
          </button>
        )}
      </div>
    </>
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
