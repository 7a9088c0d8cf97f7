// Translates the server's prose and the default names as they arrive, for every component.
import type {
  Answer,
  CatalogGame,
  CatalogOption,
  Listing,
  PastGame,
  Reply,
  Snapshot,
} from "../generated/messages";
import { shownName } from "./names";
import { words } from "./words";

const withTitle = <T extends { title: string }>(it: T) => ({ ...it, title: words.title(it.title) });
const withName = <T extends { name: string }>(it: T) => ({ ...it, name: shownName(it.name) });

const translatedTable = (table: Snapshot): Snapshot => ({
  ...withTitle(table),
  seats: table.seats.map(withName),
  room: table.room && { ...table.room, chat: table.room.chat.map(withName) },
});

function gameCard(game: CatalogGame): CatalogGame {
  const { family, title, summary, options, players } = game;
  const option = (it: CatalogOption) => ({
    ...it,
    about: words.optionAbout(family, it.name, it.about),
  });
  return {
    ...withTitle(game),
    summary: words.summary(title, summary),
    options: options.map(option),
    players: players.map((it) => ({
      ...it,
      about: words.playerAbout(family, it.name, it.about),
      options: it.options.map(option),
    })),
  };
}

const listing = (it: Listing) => ({
  ...withTitle(it),
  names: it.names.map((name) => name && shownName(name)),
});

const pastGame = (it: PastGame) => ({
  ...withTitle(it),
  teams: it.teams.map((team) => team.map(withName)),
});

export function translated(reply: Reply): Reply {
  switch (reply.type) {
    case "catalog":
      return { ...reply, games: reply.games.map(gameCard) };
    case "table":
      return { ...reply, table: translatedTable(reply.table) };
    case "lobby":
      return { ...reply, rooms: reply.rooms.map(listing) };
    case "history":
      return { ...reply, games: reply.games.map(pastGame) };
    case "replay":
      return { ...reply, replay: { ...reply.replay, table: translatedTable(reply.replay.table) } };
    default:
      return reply;
  }
}

export function translatedAnswer(answer: Answer): Answer {
  switch (answer.type) {
    case "position":
      return { ...answer, table: withTitle(answer.table) };
    case "games":
      return { ...answer, games: answer.games.map(withTitle) };
    default:
      return answer;
  }
}
