import { getStored, setStored } from "../stored";

export const THEMES = ["system", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const chosenTheme = () => THEMES.find((theme) => theme === getStored("theme")) ?? "system";

function show(theme: Theme) {
  document.documentElement.dataset.theme = theme;
  for (const scheme of ["light", "dark"]) {
    const fixed = scheme === theme ? "all" : "not all";
    document
      .querySelector(`meta[name="theme-color"][data-scheme="${scheme}"]`)
      ?.setAttribute("media", theme === "system" ? `(prefers-color-scheme: ${scheme})` : fixed);
  }
}

export function chooseTheme(theme: Theme) {
  setStored("theme", theme);
  show(theme);
}

show(chosenTheme());
