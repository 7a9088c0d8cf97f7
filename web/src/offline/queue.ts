import { DownloadError } from "./downloads";
import { Refusal } from "./engine";
import { reply, report } from "./toPage";
import { discardEngine } from "./assets";

let last = Promise.resolve();

export function showError(error: unknown) {
  if (error instanceof WebAssembly.RuntimeError) discardEngine();
  if (error instanceof Refusal) {
    reply({ type: "error", error: error.reason });
  } else if (error instanceof DownloadError) {
    report({ type: "unfetched" });
  } else {
    console.error(error);
    report({ type: "crashed" });
  }
}

/** One thing at a time, so that each change is stored and shown before the next is made. */
export function enqueue(work: () => Promise<void>) {
  last = last.then(work).catch(showError);
}
