import { useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import { shapesOf, badMoveAfter, badMovesIn, type BadMove } from "../review/badMoves";
import { Retry } from "../review/Retry";
import { useRetry } from "../review/useRetry";
import { cacheReview, useReview } from "../review/useReview";
import { hrefs } from "../route";
import { RulesButton } from "../rules/RulesDialog";
import type { Session } from "../session/useSession";
import { parseSpec } from "../spec";
import { sideOf, sidesOf, verdictText } from "../table/seats";
import { TableLayout } from "../table/TableLayout";
import { Alert } from "../ui/Alert";
import { IconButton } from "../ui/IconButton";
import { BackLink, Page } from "../ui/Page";
import { Autosave } from "./Autosave";
import { DEFAULT_MS } from "./EnginePanel";
import { EvalGauge } from "./PvLines";
import { analysisHref, type AnalysisLink } from "./link";
import { ShapesContext, NO_SHAPES } from "./shapes";
import { SidePanel } from "./SidePanel";
import { ContinueButton } from "./ContinueButton";
import { withNames } from "./names";
import { ShareDialog } from "./ShareDialog";
import { TreeNavigation } from "./TreeNavigation";
import { load } from "./storage";
import { lineThrough, movesOf, type Deletion, type TreeNode } from "./tree";
import { useUrlSync } from "./useUrlSync";
import { usePosition } from "./usePosition";
import { words } from "./words";
import {
  exported,
  fromStored,
  isEndingStale,
  isBlank,
  toHref,
  resultAt,
  toStored,
  fromLink,
} from "./state";

function open(link: AnalysisLink) {
  const { value, save } = load("work", fromStored, (state) => toHref(state) === analysisHref(link));
  const opened = value ?? fromLink(link);
  if (opened.reviewed && opened.findings) cacheReview(opened.reviewed, opened.findings);
  return { opened, save };
}

export function Analysis({ session, link }: { session: Session; link: AnalysisLink }) {
  const [{ opened, save }] = useState(() => open(link));
  const { record, root, names, cursor: first } = opened;
  const start = { game: record.game, position: record.position };
  const [reviewed, setReviewed] = useState(opened.reviewed);
  const [deletions, setDeletions] = useState(opened.deletions);
  const [isEdited, setEdited] = useState(opened.isEdited);
  // The seat for "play on": the person's own, or the one whose move was last retried.
  const [ownSeat, setOwnSeat] = useState(opened.seat);
  const [thinkMs, setThinkMs] = useState(DEFAULT_MS);
  const [hovered, setHovered] = useState(0);
  const [isSharing, setSharing] = useState(false);
  const [retry, setRetry] = useState<{ badMove: BadMove; from: TreeNode } | null>(null);

  const findings = useReview(session, start, reviewed);
  const isEngineHidden = retry !== null || (reviewed !== null && !findings.accounts);
  const budgetMs = isEngineHidden ? 0 : thinkMs;
  const { shown, cursor, advice, refusal, go } = usePosition(session, start, first, budgetMs);
  const attempt = useRetry(session, start, retry, shown?.node);

  const state = {
    ...opened,
    ...{ cursor, reviewed, deletions, isEdited },
    findings: findings.accounts && findings,
  };
  const href = toHref(state);
  useUrlSync(href);

  const errorText = refusal !== null && words.refused(refusal);
  if (!shown)
    return errorText ? (
      <Page title={words.title}>
        <Alert text={errorText} />
      </Page>
    ) : null;

  const { node, unseen, formats, lossy_formats: lossy } = shown;
  const main = lineThrough(root);
  const badMoves = badMovesIn(findings.notes, movesOf(reviewed ?? []));
  const ply = reviewed?.[node.ply] === node ? node.ply : null;
  const badMove = retry ? undefined : badMoves.find((it) => it.ply === ply);
  const lines = budgetMs === 0 ? [] : (advice?.lines ?? []);
  const shapes = badMove
    ? shapesOf(badMove)
    : { lines: [...lines.slice(hovered, hovered + 1), ...lines.toSpliced(hovered, 1)] };
  const chance = advice?.chance ?? findings.notes.find((it) => it.ply === ply)?.chance ?? null;
  const named = withNames(shown.table, names, opened.seat);
  const { Recorder } = familyOf(named);
  const table = {
    ...named,
    result: resultAt(state, node, named.result),
    legal: retry && attempt !== "asked" ? [] : named.legal,
    // A card table has no arrows, so it shows the best move as a hint.
    hint: Recorder ? (shapes.lines[0]?.moves[0] ?? null) : null,
  };

  function visit(to: TreeNode | undefined, badMove?: BadMove) {
    if (!to) return;
    setRetry(badMove ? { badMove, from: to } : null);
    if (badMove) setOwnSeat(badMove.seat);
    setThinkMs(Math.min(thinkMs, DEFAULT_MS));
    go(to);
  }
  const onRetry = (badMove: BadMove) => visit(reviewed?.[badMove.ply], badMove);
  function play(move: string) {
    setEdited(true);
    go(node, [move]);
  }
  function onEdit(then: TreeNode, deletions: Deletion[]) {
    setEdited(true);
    setDeletions(deletions);
    visit(then);
  }

  const panel = (
    <SidePanel
      {...{ session, start, root, table, node, cursor, unseen, deletions, ownSeat }}
      tags={record.tags ?? []}
      review={{ ...findings, line: reviewed, badMoves, ply, side: sideOf(table, opened.seat ?? 1) }}
      engine={{ advice, thinkMs, onThink: setThinkMs, onPoint: setHovered }}
      onPlay={play}
      onGo={visit}
      onRetry={onRetry}
      onReview={setReviewed}
      onEdit={onEdit}
    />
  );

  return (
    <ShapesContext.Provider value={retry ? NO_SHAPES : shapes}>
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
              variant="bare"
              onClick={() => setSharing(true)}
            />
          </>
        }
        panel={<div hidden={retry !== null}>{panel}</div>}
      >
        {retry ? (
          <Retry
            {...{ table, attempt, onRetry }}
            badMove={retry.badMove}
            next={badMoveAfter(badMoves, retry.badMove)}
            onEnd={() => visit(retry.from)}
          >
            <ContinueButton {...{ session, table }} seat={ownSeat} />
          </Retry>
        ) : (
          <>
            {table.result && <p class="ending">{verdictText(table, table.result)}</p>}
            {!table.result && thinkMs > 0 && sidesOf(table).length === 2 && (
              <EvalGauge table={table} chance={chance} />
            )}
            <TreeNavigation cursor={cursor} onGo={visit} />
          </>
        )}
        <Alert text={errorText} />
        <Autosave value={isBlank(state) ? null : toStored(state)} save={save} />
        {isSharing && (
          <ShareDialog
            {...{ session, href, formats, lossy }}
            record={exported(state, table)}
            isEndingStale={isEndingStale(state)}
            notes={findings.notes.filter((it) => reviewed?.[it.ply + 1] === main[it.ply + 1])}
            onClose={() => setSharing(false)}
          />
        )}
      </TableLayout>
    </ShapesContext.Provider>
  );
}
