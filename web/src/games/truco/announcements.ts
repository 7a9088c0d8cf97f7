// What screen readers and the speaker make of Truco.
import type { Announcement, Announcer } from "../../announce/announcements";
import { words as spoken } from "../../announce/words";
import type { Snapshot } from "../../generated/messages";
import type { TrucoEvent } from "../../generated/truco";
import { nameOf, teamOf } from "../../table/seats";
import { cardName, UNSEEN } from "./cards";
import { eventText } from "./narration";
import { boardOf, eventsOf, handsDealt } from "./selectors";
import { words } from "./words";

function cardText(table: Snapshot, card: string) {
  const name = cardName(card);
  return boardOf(table).manilhas.includes(card) ? words.manilha(name) : name;
}

function dealNews(table: Snapshot, vira: string | null): Announcement[] {
  const { hands, log } = boardOf(table);
  const held = hands[(table.viewer ?? 0) - 1]?.filter((card) => card !== UNSEEN) ?? [];
  const cards = held.map((card) => cardText(table, card)).join("; ");
  return [
    { text: words.hand(handsDealt(log)), sound: "card" },
    ...(vira ? [{ text: spoken.vira(cardName(vira)) }] : []),
    ...(cards ? [{ text: spoken.dealt(cards) }] : []),
  ];
}

function eventNews(table: Snapshot, event: TrucoEvent): Announcement[] {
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
      return [{ ...told, sound: "shout" }];
    case "accept":
    case "fold":
      return [{ ...told, sound: "disc" }];
    case "trick":
      return unprompted;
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
