// The switches on the tiles, which the browser remembers.
import type { Switch } from "../games/family";
import type { Choices } from "../spec";
import { recall, remember } from "../stored";

export const isOn = ({ name }: Switch) => recall(`switch.${name}`) !== "off";

export const turn = ({ name }: Switch, on: boolean) =>
  remember(`switch.${name}`, on ? "on" : "off");

/** The options that a game's switch sets, if it has one. */
export const switched = (toggle?: Switch): Choices => (toggle && !isOn(toggle) ? toggle.off : {});
