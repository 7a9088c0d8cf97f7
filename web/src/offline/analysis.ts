// The page's analysis queries. Each slow kind has a worker, and a new query ends the last of its kind.
import type { WorkerOutput, Query } from "../generated/messages";
import { reply } from "./toPage";
import { showError } from "./queue";
import { prepare, start } from "./assets";
import { SearchWorker } from "./searchWorker";

/** Someone who is stepping through a game wants no search of each position on the way. */
const DEBOUNCE_MS = 150;

const workers = {
  look: new SearchWorker(),
  review: new SearchWorker(),
  read: new SearchWorker(),
  write: new SearchWorker(),
};
let debounce = 0;

export async function ask(number: number, query: Query) {
  const { engine } = await start();
  const notify = (output: WorkerOutput) => output.type === "answer" && reply({ ...output, number });
  function fail(error: unknown) {
    showError(error);
    // The page has been told why. A board can stay as it is, but the rest must not wait for ever.
    if (query.type !== "look")
      notify({
        type: "answer",
        answer: { type: "refused", error: { code: "analysis-failed", arguments: {} } },
      });
  }
  // This one is quick, and passing it to another worker would take longer than answering it.
  if (query.type === "explore")
    return void prepare(query.spot.game)
      .then(() => engine({ type: "ask", query }, notify))
      .catch(fail);

  const think = (notify: (output: WorkerOutput) => void) =>
    workers[query.type]
      .run({ type: "ask", query }, "spot" in query ? query.spot.game : null, notify)
      .then((output) => {
        if (output === null) throw new Error("the search worker has crashed");
      })
      .catch(fail);
  if (query.type !== "look") return void think(notify);

  workers.look.stop();
  clearTimeout(debounce);
  engine({ type: "ask", query: { ...query, search: null } }, (output) => {
    notify(output);
    if (output.type !== "answer" || output.answer.type !== "position" || query.search === null)
      return;
    const advise = (output: WorkerOutput) =>
      output.type === "answer" && output.answer.type === "advice" && notify(output);
    debounce = self.setTimeout(() => void think(advise), DEBOUNCE_MS);
  });
}

export function stopAnalysis() {
  clearTimeout(debounce);
  for (const worker of Object.values(workers)) worker.end();
}
