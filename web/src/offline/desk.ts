// The page's queries to the coach. Each kind has a thinker, and a new query ends the last of its kind.
import type { Output, Query } from "../generated/messages";
import { reply } from "./news";
import { complain } from "./queue";
import { start } from "./supplies";
import { Thinker } from "./thinker";

/** Someone who is stepping through a game wants no search of each position on the way. */
const SETTLING_MS = 150;

const thinkers = {
  look: new Thinker(),
  review: new Thinker(),
  read: new Thinker(),
  write: new Thinker(),
};
let settling = 0;

export async function ask(number: number, query: Query) {
  const { engine } = await start();
  const tell = (told: Output) => told.type === "answer" && reply({ ...told, number });
  const think = (tell: (told: Output) => void) =>
    thinkers[query.type]
      .run({ type: "ask", query }, "spot" in query ? query.spot.game : null, tell)
      .then((output) => {
        if (output === null) throw new Error("the thinker has crashed");
      })
      .catch((error: unknown) => {
        complain(error);
        // The page has been told why. A board can stay as it is, but the rest must not wait for ever.
        if (query.type !== "look")
          tell({
            type: "answer",
            answer: { type: "refused", error: { code: "analysis-failed", arguments: {} } },
          });
      });
  if (query.type !== "look") return void think(tell);

  thinkers.look.stop();
  clearTimeout(settling);
  engine({ type: "ask", query: { ...query, think_ms: 0 } }, (told) => {
    tell(told);
    if (told.type !== "answer" || told.answer.type !== "position" || query.think_ms === 0) return;
    const advise = (told: Output) =>
      told.type === "answer" && told.answer.type === "advice" && tell(told);
    settling = self.setTimeout(() => void think(advise), SETTLING_MS);
  });
}

export function clearDesk() {
  clearTimeout(settling);
  for (const thinker of Object.values(thinkers)) thinker.end();
}
