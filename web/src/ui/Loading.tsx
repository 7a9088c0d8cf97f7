import { words } from "../words";

/** What the site with no server is fetching: data that a game waits for, or the rest, behind it. */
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
