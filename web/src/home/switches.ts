// The switches on the tiles, which the browser remembers.
import type { Switch } from "../games/family";
import type { Choices } from "../spec";
import { getStored, setStored } from "../stored";

export const isSwitchOn = ({ name }: Switch) => getStored(`switch.${name}`) !== "off";

export const setSwitch = ({ name }: Switch, on: boolean) =>
  setStored(`switch.${name}`, on ? "on" : "off");

/** The options that a game's switch sets, if it has one. */
export const switchOptions = (toggle?: Switch): Choices =>
  toggle && !isSwitchOn(toggle) ? toggle.off : {};
