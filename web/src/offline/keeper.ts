// Keeps the table that is on the screen: stores each change, shows it, and carries out its effect.
import type { Next, Order, Output, Setup } from "../generated/messages";
import { expecting } from "./engine";
import { reply } from "./news";
import { complain, enqueue } from "./queue";
import { storedGames, storeGame, type Row } from "./storage";
import { prepare, start } from "./supplies";
import { Thinker } from "./thinker";

const [mover, learner] = [new Thinker(), new Thinker()];

let row: Row | null = null;
/** The effect in force. */
let effect: { timer?: number; hurry?: () => void } = {};
let alarm = 0;

function carryOut(next: Next, game: string) {
  if (next.type === "hurry") return effect.hurry?.();
  mover.stop();
  clearTimeout(effect.timer);
  const own: typeof effect = (effect = {});
  const answer = (order: Order) => enqueue(async () => (effect === own ? obey(order) : undefined));
  if (next.type === "wake") own.timer = self.setTimeout(() => answer({ type: "woke" }), next.ms);
  if (next.type !== "think") return;

  const order: Order = { type: "think", parcel: next.parcel };
  if (next.is_lasting) return void learner.run(order, game, () => undefined).catch(complain);
  const began = performance.now();
  function deliver(output: Output | null) {
    const choice = output?.type === "choice" ? output.choice : null;
    answer({ type: "thought", choice, took_ms: performance.now() - began });
  }
  // Asked before it has any move, the thinker answers with its first.
  let isHurried = false;
  own.hurry = () => (isHurried = true);
  function hold(best: Output) {
    own.hurry = () => {
      mover.stop();
      deliver(best);
    };
    if (isHurried) own.hurry();
  }
  mover.run(order, game, hold).then((output) => output !== "stopped" && deliver(output), complain);
}

/** `table` is the id of the table that the order is for, if that is another one. */
export async function obey(
  order: Order,
  from: Pick<Row, "table"> & Partial<Row> = row ?? { table: "" },
): Promise<void> {
  const { engine } = await start();
  const { state, table, next, alarm_ms } = expecting("step", engine(order));
  const started = (from.round === table.round ? from.started : null) ?? Date.now();
  row = { table: from.table, round: table.round, started, state };
  if (state !== from.state && !(await storeGame(row, from))) {
    // Another window has played on, and what it has stored stands.
    row = null;
    carryOut({ type: "rest" }, table.game);
    if (order.type !== "leave") await join(from.table);
    return;
  }
  reply({ type: "table", id: row.table, code: null, table, trouble: null });

  clearTimeout(alarm);
  const ring = () => enqueue(() => obey({ type: "alarm" }));
  if (alarm_ms !== null) alarm = self.setTimeout(ring, alarm_ms);
  // A rematch makes its players here.
  if (order.type === "restore") await prepare(table.game);
  if (next) carryOut(next, table.game);
}

/** The table stands still, and its clocks with it. */
export async function leave() {
  if (row) await obey({ type: "leave" });
  row = null;
}

/** Also gives back the memory of thinking. */
export async function close() {
  await leave();
  mover.end();
}

export async function create(setup: Setup) {
  await leave();
  const id = crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(16);
  await obey({ type: "lay", setup }, { table: id ?? "" });
}

export async function join(table: string) {
  // The page joins the table that it has just laid, which should not lose its place for that.
  if (row?.table === table) return obey({ type: "alarm" });
  await leave();
  const [latest] = await storedGames(table);
  if (latest) await obey({ type: "restore", state: latest.state }, latest);
  else reply({ type: "gone" });
}
