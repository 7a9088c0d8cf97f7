// What screen readers and the speaker make of Truco.
import type { Announcement, Announcer } from "../../announce/announcements";
import { words as spoken } from "../../announce/words";
import type { Snapshot } from "../../generated/messages";
import { nameOf, teamOf } from "../../table/seats";
import { cardName, UNSEEN } from "./cards";
import { deckOf } from "./deck";
import { eventText } from "./narration";
import { boardOf, eventsOf, handsDealt, hasEnvido, trumpsOf, type CardEvent } from "./selectors";
import { words } from "./words";

function cardText(table: Snapshot, card: string) {
  const name = cardName(card, deckOf(table));
  if (!trumpsOf(table).includes(card)) return name;
  return hasEnvido(table) ? words.trump(name) : words.manilha(name);
}

function dealNews(table: Snapshot, vira: string | null): Announcement[] {
  const { hands, log } = boardOf(table);
  const held = hands[(table.viewer ?? 0) - 1]?.filter((card) => card !== UNSEEN) ?? [];
  const cards = held.map((card) => cardText(table, card)).join("; ");
  const turned = hasEnvido(table) ? spoken.muestra : spoken.vira;
  return [
    { text: words.hand(handsDealt(log)), sound: "card" },
    ...(vira ? [{ text: turned(cardName(vira, deckOf(table))) }] : []),
    ...(cards ? [{ text: spoken.dealt(cards) }] : []),
  ];
}

function eventNews(table: Snapshot, event: CardEvent): Announcement[] {
  const { log, target } = boardOf(table);
  if (event.type === "deal") return dealNews(table, event.vira);
  const told = { text: eventText(table, event) };
  // The prompt tells who took a trick or a hand, for as long as that is the latest event.
  const unprompted = event === log.at(-1) ? [] : [told];
  switch (event.type) {
    case "play": {
      const { seat, card } = event;
      const text = card ? spoken.played(nameOf(table, seat), cardText(table, card)) : told.text;
      return [{ text, sound: "card" }];
    }
    case "raise":
    case "call":
      return [{ ...told, sound: "shout" }];
    case "accept":
    case "fold":
    case "leave":
      return [{ ...told, sound: "disc" }];
    case "count":
      return [told];
    case "show":
      return [{ text: `${told.text} ${cardText(table, event.card)}` }];
    case "trick":
    case "duel":
      return unprompted;
    case "contest":
    case "hand": {
      const scores = event.score.map((it, side) =>
        words.score(teamOf(table, side + 1), it, target),
      );
      return [...unprompted, ...scores.map((text) => ({ text }))];
    }
  }
}

export const announceTruco: Announcer = (table, ply) =>
  eventsOf(boardOf(table).log, ply).flatMap((event) => eventNews(table, event));
