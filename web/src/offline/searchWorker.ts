import type { WorkerCommand, WorkerOutput } from "../generated/messages";
import { allKept, keep } from "./storage";
import { load, prepare, fileStore, start } from "./assets";
import type { SearchMessage, Progress } from "./searchScript";

/** After this, a player makes do without the piece of data that it asked for. */
const TIMEOUT_MS = 5000;

type Outcome = Extract<Progress, { missed: unknown }>;

/** A worker for one command at a time. A busy worker gets no messages, so it is terminated to stop it. */
export class SearchWorker {
  #worker: Worker | null = null;
  /** The trained files that the worker has. */
  #given = new Set<string>();
  #lease = "";
  #isBusy = false;
  #generation = 0;

  /** The output, or null if the worker crashed; or "stopped". `game` is what to have the data for. */
  async run(command: WorkerCommand, game: string | null, notify: (output: WorkerOutput) => void) {
    this.stop();
    const generation = this.#generation;
    const attempt = async (names: string[], isLastTry: boolean) => {
      const [{ module }, files] = [await start(), await allKept()];
      return generation === this.#generation
        ? this.#post({ module, files, command, isLastTry }, names, notify)
        : null;
    };
    let outcome = await attempt(game === null ? [] : await prepare(game), false);
    if (outcome && outcome.missed.length > 0) {
      const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
      await Promise.race([
        Promise.allSettled(outcome.missed.map((it) => load([it], false))),
        timeout,
      ]);
      outcome = await attempt(outcome.missed, true);
    }
    return outcome && generation === this.#generation ? outcome.output : "stopped";
  }

  #post(
    message: Omit<SearchMessage, "lease">,
    names: string[],
    notify: (output: WorkerOutput) => void,
  ) {
    const worker = (this.#worker ??= new Worker(new URL("searchScript.ts", import.meta.url), {
      type: "module",
    }));
    for (const name of names.filter((it) => !this.#given.has(it))) {
      const bytes = fileStore.get(`data/${name}`);
      if (bytes) message.files.set(`data/${name}`, bytes);
      if (bytes) this.#given.add(name);
    }
    this.#isBusy = true;
    this.#lease ||= URL.createObjectURL(new Blob());
    worker.postMessage({ ...message, lease: this.#lease } satisfies SearchMessage);
    return new Promise<Outcome>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Progress>) => {
        if ("progress" in data) {
          notify(data.progress);
        } else if ("keep" in data) {
          void keep(...data.keep);
        } else {
          this.#isBusy = false;
          resolve(data);
        }
      };
      worker.onerror = () => resolve({ output: null, missed: [] });
    });
  }

  stop() {
    this.#generation++;
    if (this.#isBusy) this.end();
  }

  /** Stops it, and gives its memory back. */
  end() {
    this.#generation++;
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    URL.revokeObjectURL(this.#lease);
    [this.#worker, this.#lease, this.#isBusy] = [null, "", false];
    this.#given.clear();
  }
}
