// Translates the server's prose as it arrives, so that no component need know that it was English.
import type { Answer, CatalogGame, CatalogOption, Reply } from "../generated/messages";
import { words } from "./words";

const withTitle = <T extends { title: string }>(it: T) => ({ ...it, title: words.title(it.title) });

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

export function translated(reply: Reply): Reply {
  switch (reply.type) {
    case "catalog":
      return { ...reply, games: reply.games.map(gameCard) };
    case "table":
      return { ...reply, table: withTitle(reply.table) };
    case "lobby":
      return { ...reply, rooms: reply.rooms.map(withTitle) };
    case "history":
      return { ...reply, games: reply.games.map(withTitle) };
    case "replay":
      return { ...reply, replay: { ...reply.replay, table: withTitle(reply.replay.table) } };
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
