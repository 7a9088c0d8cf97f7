import { expect, test } from "vitest";
import type { Setup, Snapshot } from "../generated/messages";
import { initial, reduce, type Event } from "./state";

const create: Event = { type: "sent", request: { type: "create", setup: {} as Setup } };
const table = (id: string): Event => ({
  type: "table",
  id,
  code: null,
  table: {} as Snapshot,
  trouble: null,
});
const after = (...events: Event[]) => events.reduce(reduce, initial);

test("a late move at the old table is not taken for the new one", () => {
  expect(after(table("old"), create, table("old"))).toMatchObject({
    creating: true,
    created: null,
  });
  expect(after(table("old"), create, table("new"))).toMatchObject({
    creating: false,
    created: "new",
  });
});

test("a code may lead back to the table that was left", () => {
  const enter: Event = { type: "sent", request: { type: "enter", code: "12345" } };
  expect(after(create, table("one"), enter).created).toBeNull();
  expect(after(create, table("one"), enter, table("one")).created).toBe("one");
});

test("a refusal or a lost connection frees the start buttons", () => {
  expect(after(create, { type: "error", message: "no" })).toMatchObject({
    creating: false,
    error: "No",
  });
  expect(after(create, { type: "status", status: "down" }).creating).toBe(false);
});
