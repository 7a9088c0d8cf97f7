import { useEffect, useState } from "preact/hooks";
import { familyOf } from "../games/registry";
import { keepMistakes } from "../puzzles/mistakes";
import { shapesOf, badMoveAfter, badMovesIn, type BadMove } from "../review/badMoves";
import { Retry } from "../review/Retry";
import { useRetry } from "../review/useRetry";
import { cacheReview, useReview } from "../review/useReview";
import { RulesButton } from "../rules/RulesDialog";
import type { Session } from "../session/useSession";
import { parseSpec } from "../spec";
import { sideOf, sidesOf, verdictText } from "../table/seats";
import { TableLayout } from "../table/TableLayout";
import { Alert } from "../ui/Alert";
import { Icon } from "../ui/Icon";
import { IconButton } from "../ui/IconButton";
import { BackLink, Page } from "../ui/Page";
import { Autosave } from "./Autosave";
import { EvalGauge } from "./PvLines";
import { MarkupContext, NO_MARKUP } from "./markup";
import { ShapesContext, NO_SHAPES } from "./shapes";
import { SidePanel } from "./SidePanel";
import { ContinueButton } from "./ContinueButton";
import { withNames } from "./names";
import { ShareDialog } from "./ShareDialog";
import { TreeNavigation } from "./TreeNavigation";
import { movesOf, type Deletion, type TreeNode } from "./tree";
import { useAnnotation } from "./useAnnotation";
import { useEngine } from "./useEngine";
import { useUrlSync } from "./useUrlSync";
import { usePosition } from "./usePosition";
import { words } from "./words";
import {
  exported,
  isEndingStale,
  toHref,
  resultAt,
  withPlayers,
  type AnalysisState,
} from "./state";

/** More would hide the board. */
const MAX_DRAWN_LINES = 8;

interface Props {
  session: Session;
  opened: AnalysisState;
  back: { href: string; label: string };
  /** Its name, if it is a study's chapter. That has an address of its own. */
  chapter?: string;
  save: (state: AnalysisState) => boolean | Promise<boolean>;
}

export function Analysis({ session, opened, back, chapter, save }: Props) {
  useState(
    () => opened.reviewed && opened.findings && cacheReview(opened.reviewed, opened.findings),
  );
  const { root, names, cursor: first } = opened;
  const [record, setRecord] = useState(opened.record);
  const start = { game: record.game, position: record.position };
  const [reviewed, setReviewed] = useState(opened.reviewed);
  const [deletions, setDeletions] = useState(opened.deletions);
  const [isEdited, setEdited] = useState(opened.isEdited);
  // The seat for "play on": the person's own, or the one whose move was last retried.
  const [ownSeat, setOwnSeat] = useState(opened.seat);
  const engine = useEngine();
  const [hovered, setHovered] = useState(0);
  const [isSharing, setSharing] = useState(false);
  const [retry, setRetry] = useState<{ badMove: BadMove; from: TreeNode } | null>(null);

  const findings = useReview(session, start, reviewed);
  const isEngineHidden = retry !== null || (reviewed !== null && !findings.accounts);
  const search = isEngineHidden ? null : engine.search;
  const { shown, spot, cursor, advice, refusal, go } = usePosition(session, start, first, search);
  const attempt = useRetry(session, start, retry, shown?.node);
  const badMoves = badMovesIn(findings.notes, movesOf(reviewed ?? []));
  useEffect(() => {
    if (findings.accounts)
      keepMistakes(
        start,
        movesOf(reviewed ?? []),
        badMoves.filter(({ seat }) => seat === ownSeat),
      );
  }, [findings.accounts, ownSeat]);

  // The start's annotation is among the game's own tags.
  const moved = shown?.node.parent ? shown.node : null;
  const dialect = shown?.formats.includes("sgf") ? "sgf" : "pdn";
  const annotator = useAnnotation(shown?.node, (moved ?? record).tags ?? [], dialect, (tags) => {
    if (moved) moved.tags = tags;
    setRecord(moved ? { ...record } : { ...record, tags });
    setEdited(true);
  });

  const state = {
    ...opened,
    ...{ record, cursor, reviewed, deletions, isEdited },
    findings: findings.accounts && findings,
  };
  const href = toHref(state);
  useUrlSync(chapter === undefined ? href : null);

  const errorText = refusal !== null && words.refused(refusal);
  if (!shown)
    return errorText ? (
      <Page title={words.title}>
        <Alert text={errorText} />
      </Page>
    ) : null;

  const { node, unseen, formats, lossy_formats: lossy, capacity } = shown;
  const ply = reviewed?.[node.ply] === node ? node.ply : null;
  const badMove = retry ? undefined : badMoves.find((it) => it.ply === ply);
  const lines = isEngineHidden || !engine.isOn ? [] : (advice?.lines ?? []);
  const shapes = badMove
    ? shapesOf(badMove)
    : {
        lines: [...lines.slice(hovered, hovered + 1), ...lines.toSpliced(hovered, 1)].slice(
          0,
          Math.min(engine.settings.lines, MAX_DRAWN_LINES),
        ),
        ownership:
          lines.length > 0 && engine.settings.showsOwners ? (advice?.ownership ?? null) : null,
      };
  const note = findings.notes.find((it) => it.ply === ply);
  const [chance, lead] = [
    advice?.chance ?? note?.chance ?? null,
    advice?.lead ?? note?.lead ?? null,
  ];
  const named = withNames(shown.table, names, opened.seat);
  const { Recorder } = familyOf(named);
  const table = {
    ...named,
    result: resultAt(state, node, named.result),
    legal: (retry ? attempt !== "asked" : annotator.isDrawing) ? [] : named.legal,
    // A card table has no arrows, so it shows the best move as a hint.
    hint: Recorder ? (shapes.lines[0]?.moves[0] ?? null) : null,
  };

  function visit(to: TreeNode | undefined, badMove?: BadMove) {
    if (!to) return;
    setRetry(badMove ? { badMove, from: to } : null);
    if (badMove) setOwnSeat(badMove.seat);
    engine.setEffort("usual");
    go(to);
  }
  const onRetry = (badMove: BadMove) => visit(reviewed?.[badMove.ply], badMove);
  function play(move: string) {
    setEdited(true);
    engine.setEffort("usual");
    go(node, [move]);
  }
  function onEdit(then: TreeNode, deletions: Deletion[]) {
    setEdited(true);
    setDeletions(deletions);
    visit(then);
  }

  const panel = (
    <SidePanel
      {...{ session, start, root, table, node, cursor, unseen, deletions, ownSeat, annotator }}
      tags={record.tags ?? []}
      spots={{ wanted: spot, shown: shown.spot }}
      review={{ ...findings, line: reviewed, badMoves, ply, side: sideOf(table, opened.seat ?? 1) }}
      engine={{ engine, advice, capacity, onPoint: setHovered }}
      toStudy={chapter === undefined ? () => withPlayers(state, table) : null}
      onPlay={play}
      onGo={visit}
      onRetry={onRetry}
      onReview={setReviewed}
      onEdit={onEdit}
    />
  );

  return (
    <ShapesContext.Provider value={retry ? NO_SHAPES : shapes}>
      <MarkupContext.Provider value={retry ? NO_MARKUP : annotator.markup}>
        <TableLayout
          table={{ ...table, title: chapter ?? table.title }}
          play={play}
          back={<BackLink {...back} />}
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
              {!table.result && engine.isOn && sidesOf(table).length === 2 && (
                <EvalGauge table={table} chance={chance} lead={lead} />
              )}
              <div class="steps">
                <TreeNavigation cursor={cursor} onGo={visit} />
                <button
                  class="button"
                  aria-label={words.draw}
                  title={words.draw}
                  aria-pressed={annotator.isDrawing}
                  onClick={() => annotator.setDrawing(!annotator.isDrawing)}
                >
                  <Icon name="arrow" />
                </button>
              </div>
              {annotator.isDrawing && <p class="aside">{words.drawHelp}</p>}
            </>
          )}
          <Alert text={errorText} />
          <Autosave value={state} save={save} />
          {isSharing && (
            <ShareDialog
              {...{ session, href, formats, lossy }}
              {...exported(withPlayers(state, table))}
              isEndingStale={isEndingStale(state)}
              onClose={() => setSharing(false)}
            />
          )}
        </TableLayout>
      </MarkupContext.Provider>
    </ShapesContext.Provider>
  );
}
