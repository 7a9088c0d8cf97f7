// Hosts the table that is on the screen: stores each change, shows it, and applies its effect.
import type { WorkerEffect, WorkerCommand, WorkerOutput, Setup } from "../generated/messages";
import { expecting } from "./engine";
import { reply } from "./toPage";
import { showError, enqueue } from "./queue";
import { storedGames, storeGame, type Row } from "./storage";
import { prepare, start } from "./assets";
import { SearchWorker } from "./searchWorker";

const [moveWorker, learnWorker] = [new SearchWorker(), new SearchWorker()];

let row: Row | null = null;
/** The current effect. */
let effect: { timer?: number; hurry?: () => void } = {};
let alarm = 0;

function applyEffect(next: WorkerEffect, game: string) {
  if (next.type === "hurry") return effect.hurry?.();
  moveWorker.stop();
  clearTimeout(effect.timer);
  const own: typeof effect = (effect = {});
  const answer = (command: WorkerCommand) =>
    enqueue(async () => (effect === own ? execute(command) : undefined));
  if (next.type === "wake") own.timer = self.setTimeout(() => answer({ type: "woke" }), next.ms);
  if (next.type !== "think") return;

  const command: WorkerCommand = { type: "think", job: next.job };
  if (next.is_background)
    return void learnWorker.run(command, game, () => undefined).catch(showError);
  const began = performance.now();
  function deliver(output: WorkerOutput | null) {
    const best_move = output?.type === "best-move" ? output.best_move : null;
    answer({ type: "job-done", best_move, took_ms: performance.now() - began });
  }
  // Asked before it has any move, the search worker answers with its first.
  let isHurried = false;
  own.hurry = () => (isHurried = true);
  function hold(best: WorkerOutput) {
    own.hurry = () => {
      moveWorker.stop();
      deliver(best);
    };
    if (isHurried) own.hurry();
  }
  moveWorker
    .run(command, game, hold)
    .then((output) => output !== "stopped" && deliver(output), showError);
}

/** `table` is the id of the table that the command is for, if that is another one. */
export async function execute(
  command: WorkerCommand,
  from: Pick<Row, "table"> & Partial<Row> = row ?? { table: "" },
): Promise<void> {
  const { engine } = await start();
  const { state, table, next, alarm_ms } = expecting("step", engine(command));
  const started = (from.round === table.round ? from.started : null) ?? Date.now();
  row = { table: from.table, round: table.round, started, state };
  if (state !== from.state && !(await storeGame(row, from))) {
    // Another window has played on, and what it has stored stands.
    row = null;
    applyEffect({ type: "idle" }, table.game);
    if (command.type !== "leave") await join(from.table);
    return;
  }
  reply({ type: "table", id: row.table, code: null, table, trouble: null });

  clearTimeout(alarm);
  const ring = () => enqueue(() => execute({ type: "alarm" }));
  if (alarm_ms !== null) alarm = self.setTimeout(ring, alarm_ms);
  // A rematch makes its players here.
  if (command.type === "restore") await prepare(table.game);
  if (next) applyEffect(next, table.game);
}

/** Suspends the table, and its clocks with it. */
export async function leave() {
  if (row) await execute({ type: "leave" });
  row = null;
}

/** Also frees the search worker's memory. */
export async function close() {
  await leave();
  moveWorker.end();
}

export async function create(setup: Setup) {
  await leave();
  const id = crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(16);
  await execute({ type: "create", setup }, { table: id ?? "" });
}

export async function join(table: string) {
  // The page joins the table that it has just opened, which should not lose its place for that.
  if (row?.table === table) return execute({ type: "alarm" });
  await leave();
  const [latest] = await storedGames(table);
  if (latest) await execute({ type: "restore", state: latest.state }, latest);
  else reply({ type: "gone" });
}
