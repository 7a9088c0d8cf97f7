// The switches on the tiles, which the browser remembers.
import type { Switch } from "../games/family";
import type { Choices } from "../spec";

const itemOf = ({ name }: Switch) => `folkplay.1.${name}`;

/** For a browser that refuses to store anything. */
const untilReload = new Map<string, string>();

export function isOn(toggle: Switch) {
  try {
    return (untilReload.get(itemOf(toggle)) ?? localStorage.getItem(itemOf(toggle))) !== "off";
  } catch {
    return true;
  }
}

export function turn(toggle: Switch, on: boolean) {
  try {
    localStorage.setItem(itemOf(toggle), on ? "on" : "off");
  } catch {
    untilReload.set(itemOf(toggle), on ? "on" : "off");
  }
}

/** The options that a game's switch sets, if it has one. */
export const switched = (toggle?: Switch): Choices => (toggle && !isOn(toggle) ? toggle.off : {});
