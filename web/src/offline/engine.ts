// The WebAssembly module's other half. See crates/wasm/src/abi.rs.
import type { ErrorMessage, Order, Output } from "../generated/messages";

export type Bytes = Uint8Array<ArrayBuffer>;

/** `data/…` is trained data, and `kept/…` is what the players have learned. */
export interface Shelf {
  get(name: string): Bytes | undefined;
  set(name: string, bytes: Bytes): unknown;
}

export type Engine = (order: Order, tell?: (output: Output) => void) => Output;

export const MODULE = "engine/folkplay.wasm";

export async function startEngine(module: WebAssembly.Module, shelf: Shelf): Promise<Engine> {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const read = (bytes: Bytes) => JSON.parse(decoder.decode(bytes)) as Output;
  let [ordered, found] = [new Uint8Array(), new Uint8Array()];
  let output: Output = { type: "done" };
  let tell: ((output: Output) => void) | undefined;

  // The buffer is another one each time that the memory grows.
  const at = (address: number, length: number) =>
    new Uint8Array(memory.buffer, address >>> 0, length);
  const host = {
    find(name: number, length: number) {
      const wanted = decoder.decode(at(name, length));
      const own = {
        order: () => ordered,
        random: () => crypto.getRandomValues(new Uint8Array(32)),
      }[wanted];
      const bytes = own ? own() : shelf.get(wanted);
      if (bytes) found = bytes;
      return bytes?.length ?? -1;
    },
    take: (to: number) => at(to, found.length).set(found),
    give(name: number, nameLength: number, from: number, length: number) {
      const [given, bytes] = [decoder.decode(at(name, nameLength)), at(from, length)];
      if (given === "output") output = read(bytes);
      else if (given === "told") tell?.(read(bytes));
      else shelf.set(given, bytes.slice());
    },
    now: () => performance.now(),
  };
  const { exports } = await WebAssembly.instantiate(module, { host });
  const { memory, obey } = exports as { memory: WebAssembly.Memory; obey: () => void };

  return (order, listener) => {
    [ordered, tell] = [encoder.encode(JSON.stringify(order)), listener];
    obey();
    return output;
  };
}

/** The output of the kind that was asked for. A refusal is thrown. */
export function expecting<Type extends Output["type"]>(type: Type, output: Output) {
  if (output.type === "refused") throw new Refusal(output.error);
  if (output.type !== type) throw new Error(`${output.type} came in place of ${type}`);
  return output as Extract<Output, { type: Type }>;
}

/** Its reason is for the person. */
export class Refusal extends Error {
  readonly reason: ErrorMessage;

  constructor(reason: ErrorMessage) {
    super(reason.code);
    this.reason = reason;
  }
}
