import { expect, test } from "vitest";
import { tableAfter } from "../announce/fixtures";
import type { RoomState } from "../generated/messages";
import { cues } from "./cues";

const room = (parts: Partial<RoomState>) =>
  tableAfter(0, { room: { chat: [], proposal: null, ...parts } as RoomState });

test("the last move sounds, and then the end as it is for this person", () => {
  const end = (winner: number | null) => tableAfter(5, { result: { winner, reason: "board" } });
  expect(cues(tableAfter(3), end(1), "Ana")).toEqual(["stone", "won"]);
  expect(cues(tableAfter(5), end(2), "Ana")).toEqual(["lost"]);
  expect(cues(tableAfter(5), end(null), "Ana")).toEqual(["over"]);
  expect(cues(end(1), end(1), "Ana")).toEqual([]);
});

test("only someone else's new line of chat sounds", () => {
  const said = room({ chat: [{ number: 0, name: "Rui", seated: true, text: "Oi" }] });
  expect(cues(room({}), said, "Ana")).toEqual(["chat"]);
  expect(cues(room({}), said, "Rui")).toEqual([]);
  expect(cues(said, said, "Ana")).toEqual([]);
});

test("a proposal sounds for whoever must answer it", () => {
  const asking = (seat: number) =>
    room({ proposal: { what: "undo", by: 3 - seat, awaited: [seat], declined_by: null } });
  expect(cues(room({}), asking(1), "Ana")).toEqual(["asked"]);
  expect(cues(room({}), asking(2), "Ana")).toEqual([]);
  expect(cues(asking(1), asking(1), "Ana")).toEqual([]);
});
