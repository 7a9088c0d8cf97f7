import type { Order, Output } from "../generated/messages";
import { allKept, keep } from "./storage";
import { load, prepare, shelf, start } from "./supplies";
import type { Errand, Progress } from "./thinking";

/** After this, a player makes do without the piece of data that it asked for. */
const PATIENCE_MS = 5000;

type Outcome = Extract<Progress, { missed: unknown }>;

/** A worker for one order at a time. A busy worker hears nothing, so it is stopped by being ended. */
export class Thinker {
  #worker: Worker | null = null;
  /** The trained files that the worker has. */
  #given = new Set<string>();
  #isBusy = false;
  #turn = 0;

  /** The output, or null if the worker crashed; or "stopped". `game` is what to have the data for. */
  async run(order: Order, game: string | null, tell: (told: Output) => void) {
    this.stop();
    const turn = this.#turn;
    const attempt = async (names: string[], isLastTry: boolean) => {
      const [{ module }, files] = [await start(), await allKept()];
      return turn === this.#turn
        ? this.#post({ module, files, order, isLastTry }, names, tell)
        : null;
    };
    let outcome = await attempt(game === null ? [] : await prepare(game), false);
    if (outcome && outcome.missed.length > 0) {
      const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
      await Promise.race([
        Promise.allSettled(outcome.missed.map((it) => load([it], false))),
        patience,
      ]);
      outcome = await attempt(outcome.missed, true);
    }
    return outcome && turn === this.#turn ? outcome.output : "stopped";
  }

  #post(errand: Errand, names: string[], tell: (told: Output) => void) {
    const worker = (this.#worker ??= new Worker(new URL("thinking.ts", import.meta.url), {
      type: "module",
    }));
    for (const name of names.filter((it) => !this.#given.has(it))) {
      const bytes = shelf.get(`data/${name}`);
      if (bytes) errand.files.set(`data/${name}`, bytes);
      if (bytes) this.#given.add(name);
    }
    this.#isBusy = true;
    worker.postMessage(errand);
    return new Promise<Outcome>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Progress>) => {
        if ("told" in data) {
          tell(data.told);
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
    this.#turn++;
    if (this.#isBusy) this.end();
  }

  /** Stops it, and gives its memory back. */
  end() {
    this.#turn++;
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    [this.#worker, this.#isBusy] = [null, false];
    this.#given.clear();
  }
}
