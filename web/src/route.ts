import { useEffect, useState } from "preact/hooks";

export const homeHref = "#/";
export const tableHref = (id: string) => `#/t/${id}`;

export const tableInHash = (hash: string) => /^#\/t\/(.+)$/.exec(hash)?.[1] ?? null;

/** The id of the table in the address bar, or null at home. */
export function useTableRoute() {
  const [hash, setHash] = useState(location.hash);
  useEffect(() => {
    const follow = () => {
      setHash(location.hash);
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return tableInHash(hash);
}
