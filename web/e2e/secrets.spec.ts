// Everything that reaches each client in a whole match, against what its seat may know.
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { expect, type Page } from "@playwright/test";
import type { Reply } from "../src/generated/messages";
import type { TrucoBoard } from "../src/generated/truco";
import { messageReader } from "../src/session/delta";
import { test } from "./fixtures";
import { invite, sit } from "./online";
import { button, result } from "./table";

test.use({ guardsTaps: false });

const CARD = /\b[4567QJKA23][oecp]\b/g;

/** What one message says of one hand of the match. */
interface Excerpt {
  /** From 0; -1 before the first deal. */
  hand: number;
  /** How many cards had been played in that hand. */
  plays: number;
  text: string;
}

/** One hand, as the socket's client heard it. */
interface Hand {
  vira: string;
  own: string[];
  /** In order. A card that went face down is empty. */
  played: string[];
  /** The team that was alone on eleven, and so saw its partners' cards; or 0. */
  deciding: number;
}

/** Takes a seat over miniTruco's protocol, plays its cards in order and accepts everything. */
async function playOverSocket(port: number, code: string) {
  const socket = connect(port, "127.0.0.1");
  const send = (line: string) => socket.write(`${line}\n`);
  const [hands, excerpts]: [Hand[], Excerpt[]] = [[], []];
  let [seat, score, held] = ["", ["0", "0"], [""]];
  send(`N Bia\nE PRI-${code}`);
  for await (const text of createInterface(socket)) {
    const [letter, first = "", ...rest] = text.split(" ");
    if (letter === "K") send(text);
    if (letter === "P") seat = first;
    if (letter === "O") score = [first, ...rest];
    if (letter === "M") {
      const deciding = score[0] === score[1] ? 0 : 1 + score.indexOf("11");
      held = rest.slice(0, 3);
      hands.push({ vira: rest[3] ?? "", own: [...held], played: [], deciding });
    }
    if (letter === "V" && first === seat) send(`J ${held.pop() ?? ""}`);
    if (letter === "J") hands.at(-1)?.played.push(rest.join());
    if (letter === "T" && +first % 2 !== +seat % 2) send("D");
    if (letter === "F") send("H T");
    excerpts.push({ hand: hands.length - 1, plays: hands.at(-1)?.played.length ?? 0, text });
    if (letter === "G") break;
  }
  socket.destroy();
  return { hands, excerpts };
}

function splitAtDeals<Item>(items: Item[], isDeal: (item: Item) => boolean) {
  const starts = items.flatMap((item, index) => (isDeal(item) ? [index] : []));
  return starts.map((start, hand) => items.slice(start, starts[hand + 1]));
}

/** Records a page's messages, and by hand the cards that it was dealt and those that it hid. */
function overhear(page: Page) {
  const heard = { excerpts: [] as Excerpt[], dealt: [] as string[][], hidden: [] as string[][] };
  function hear(text: string) {
    const reply = JSON.parse(text) as Reply;
    if (reply.type !== "table") return heard.excerpts.push({ hand: -1, plays: 0, text });
    const { moves, board, ...table } = reply.table;
    // The manilhas follow from the vira, and so do the cards that the gestures stand for.
    for (const gesture of table.signals?.gestures ?? []) gesture.cards = [];
    const { log, ...felt } = { ...(board as TrucoBoard), manilhas: [] };
    const events = splitAtDeals(log, ({ type }) => type === "deal");
    const plays = (hand: number) => events[hand]?.filter(({ type }) => type === "play").length ?? 0;
    const note = (hand: number, part: unknown) =>
      heard.excerpts.push({ hand, plays: plays(hand), text: JSON.stringify(part) });
    splitAtDeals(moves, ({ seat }) => seat === null).forEach((plies, hand) => {
      const own = plies.filter(({ seat }) => seat === table.viewer).map(({ move }) => move);
      heard.dealt[hand] = plies[0]?.move.split(":")[1 + (table.viewer ?? 0)]?.match(CARD) ?? [];
      heard.hidden[hand] = own.join().match(/..(?=-down)/g) ?? [];
      note(hand, [plies, events[hand]]);
    });
    return note(events.length - 1, { ...reply, table, felt });
  }
  page.on("websocket", (socket) => {
    const read = messageReader();
    socket.on("framereceived", ({ payload }) => hear(read(payload)));
  });
  return heard;
}

/** Plays face down whenever it may, and accepts everything. */
async function playOut(page: Page) {
  const choice = page.locator(".held:enabled").or(page.locator(".accept")).first();
  while (!(await result(page).isVisible())) {
    await expect(choice.or(result(page))).toBeVisible();
    // A partner may answer first, and then the button is gone.
    const press = (target: typeof choice) => target.click({ timeout: 1000 }).catch(() => undefined);
    if (await button(page, "Face down").isVisible()) await press(button(page, "Face down"));
    await press(choice);
  }
}

/** The excerpts with a card that is not the vira, nor face up yet, nor among `secrets`. */
function leaks(excerpts: Excerpt[], hands: Hand[], secrets: (hand: number) => string[]) {
  return excerpts.filter(({ hand, plays, text }) => {
    const { vira = "", played = [] } = hands[hand] ?? {};
    const known = [vira, ...played.slice(0, plays), ...secrets(hand)];
    return text.match(CARD)?.some((card) => !known.includes(card));
  });
}

test("two browsers, a socket and a bot play Truco, and no card leaks @mouse", async ({
  page: ana,
  newPerson,
  server,
}) => {
  const [rui, spectator] = [await newPerson(), await newPerson()];
  const [first, second, watched] = [overhear(ana), overhear(rui), overhear(spectator)];
  const { link, code } = await invite(ana, "Truco", "Ana", { choose: ["4"] });
  for (const page of [rui, spectator]) await page.goto(link);
  await sit(rui, 2, "Rui");
  const match = playOverSocket(server.minitruco_port, code);
  await expect(ana.locator(".nameplate").filter({ hasText: "Bia" })).toBeVisible();
  await button(ana, "Start with bots").click();
  const [{ hands, excerpts }] = await Promise.all([match, playOut(ana), playOut(rui)]);
  await expect(result(spectator)).toContainText("win");

  const dealt = hands.map(({ vira, own, played }, hand) => {
    const people = [first.dealt[hand] ?? [], second.dealt[hand] ?? [], own];
    const taken = [vira, ...people.flat()];
    expect(new Set(taken).size).toBe(10);
    for (const card of [first, second].flatMap(({ hidden }) => hidden[hand] ?? [])) {
      expect(played).not.toContain(card);
    }
    // Only its partner is ever shown the bot's cards.
    const seen = second.excerpts
      .filter((it) => it.hand === hand)
      .flatMap((it) => it.text.match(CARD) ?? []);
    return [...people, [...new Set(seen)].filter((card) => !taken.includes(card)).slice(0, 3)];
  });
  const secretsOf = (seat: number) => (hand: number) => {
    const seesPartner = hands[hand]?.deciding === 2 - (seat % 2);
    const isShown = (index: number) =>
      index === seat - 1 || (seesPartner && index === (seat + 1) % 4);
    return dealt[hand]?.filter((_, index) => isShown(index)).flat() ?? [];
  };
  expect(leaks(first.excerpts, hands, secretsOf(1))).toEqual([]);
  expect(leaks(second.excerpts, hands, secretsOf(2))).toEqual([]);
  expect(leaks(excerpts, hands, secretsOf(3))).toEqual([]);
  expect(leaks(watched.excerpts, hands, () => [])).toEqual([]);
  // Had they gone to another seat, the same messages would have been caught.
  expect(leaks(first.excerpts, hands, secretsOf(2))).not.toEqual([]);
});
