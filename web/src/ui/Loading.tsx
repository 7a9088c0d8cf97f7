import { words } from "../words";

/** The offline site's downloads: `loading` blocks a game, and `saving` runs in the background. */
export function Loading({ loading, saving }: { loading: number | null; saving: number | null }) {
  const share = loading ?? saving;
  if (share === null) return null;
  return (
    <label class={loading === null ? "loading behind" : "loading"}>
      {loading === null ? words.saving : words.loading}
      <progress value={share} />
    </label>
  );
}
