import { useState } from "preact/hooks";
import type { SearchSettings } from "../generated/messages";
import { getStored, setStored } from "../stored";

const USUAL_MS = 3000;

/** Browsers hold these, so their names must not change. */
const DEFAULTS = { isEndless: false, showsOwners: false, lines: 3, threads: 1, hash_mb: 64 };

export type EngineSettings = typeof DEFAULTS;

function storedSettings(): EngineSettings {
  const number = (name: keyof EngineSettings) =>
    Number(/^\d{1,6}$/.exec(getStored(`engine.${name}`) ?? "")?.[0] ?? DEFAULTS[name]);
  const [lines, threads, hash_mb] = [number("lines"), number("threads"), number("hash_mb")];
  const [isEndless, showsOwners] = [number("isEndless") === 1, number("showsOwners") === 1];
  return { isEndless, showsOwners, lines, threads, hash_mb };
}

export type Engine = ReturnType<typeof useEngine>;

/** How the engine is to search. The browser remembers the settings. */
export function useEngine() {
  const [isOn, setOn] = useState(true);
  const [settings, setSettings] = useState(storedSettings);
  // This lasts only while the board stays on one position.
  const [effort, setEffort] = useState<"usual" | "endless" | "stopped">("usual");
  const { isEndless, lines, threads, hash_mb } = settings;
  const ms = isEndless || effort === "endless" ? null : USUAL_MS;
  const search: SearchSettings | null =
    isOn && effort !== "stopped" ? { ms, lines, threads, hash_mb } : null;

  function change(part: Partial<EngineSettings>) {
    for (const [name, value] of Object.entries(part))
      setStored(`engine.${name}`, String(Number(value)));
    setSettings({ ...settings, ...part });
    if (effort === "stopped" && !("showsOwners" in part)) setEffort("usual");
  }
  return { isOn, setOn, settings, change, setEffort, search };
}
