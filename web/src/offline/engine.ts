// The WebAssembly module's other half. See crates/wasm/src/abi.rs.
import type { ErrorMessage, WorkerCommand, WorkerOutput } from "../generated/messages";

export type Bytes = Uint8Array<ArrayBuffer>;

/** `data/…` is trained data, and `kept/…` is what the players have learned. */
export interface FileStore {
  get(name: string): Bytes | undefined;
  set(name: string, bytes: Bytes): unknown;
}

export type Engine = (
  command: WorkerCommand,
  notify?: (output: WorkerOutput) => void,
) => WorkerOutput;

export const MODULE = "engine/folkplay.wasm";

/** A search reads the clock often, and `now` may end it by throwing. */
export async function startEngine(
  module: WebAssembly.Module,
  fileStore: FileStore,
  now = () => performance.now(),
): Promise<Engine> {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const read = (bytes: Bytes) => JSON.parse(decoder.decode(bytes)) as WorkerOutput;
  let [input, found] = [new Uint8Array(), new Uint8Array()];
  let output: WorkerOutput = { type: "done" };
  let notify: ((output: WorkerOutput) => void) | undefined;

  // The buffer is another one each time that the memory grows.
  const at = (address: number, length: number) =>
    new Uint8Array(memory.buffer, address >>> 0, length);
  const host = {
    find(name: number, length: number) {
      const wanted = decoder.decode(at(name, length));
      const own = {
        command: () => input,
        random: () => crypto.getRandomValues(new Uint8Array(32)),
      }[wanted];
      const bytes = own ? own() : fileStore.get(wanted);
      if (bytes) found = bytes;
      return bytes?.length ?? -1;
    },
    take: (to: number) => at(to, found.length).set(found),
    give(name: number, nameLength: number, from: number, length: number) {
      const [given, bytes] = [decoder.decode(at(name, nameLength)), at(from, length)];
      if (given === "output") output = read(bytes);
      else if (given === "progress") notify?.(read(bytes));
      else fileStore.set(given, bytes.slice());
    },
    now,
  };
  const { exports } = await WebAssembly.instantiate(module, { host });
  const { memory, execute } = exports as { memory: WebAssembly.Memory; execute: () => void };

  return (command, listener) => {
    [input, notify] = [encoder.encode(JSON.stringify(command)), listener];
    execute();
    return output;
  };
}

/** The output of the kind that was asked for. A refusal is thrown. */
export function expecting<Type extends WorkerOutput["type"]>(type: Type, output: WorkerOutput) {
  if (output.type === "refused") throw new Refusal(output.error);
  if (output.type !== type) throw new Error(`${output.type} came in place of ${type}`);
  return output as Extract<WorkerOutput, { type: Type }>;
}

/** Its reason is for the person. */
export class Refusal extends Error {
  readonly reason: ErrorMessage;

  constructor(reason: ErrorMessage) {
    super(reason.code);
    this.reason = reason;
  }
}
