// The screens that the first one does not need. They are fetched together, once it is left.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Alert } from "./ui/Alert";
import { Button } from "./ui/Button";
import { Page } from "./ui/Page";
import { words } from "./words";

type Screens = typeof import("./screens");

let loaded: Screens | null = null;

const load = async () => (loaded = await import("./screens"));

/** So that they are here if the network is cut later. */
export const prefetchScreens = () => void load().catch(() => null);

interface Props {
  isInDialog?: boolean;
  children: (screens: Screens) => ComponentChildren;
}

export function Later({ isInDialog, children }: Props) {
  const [screens, setScreens] = useState<Screens | "failed" | null>(loaded);
  useEffect(() => void load().then(setScreens, () => setScreens("failed")), []);
  if (screens !== "failed") return screens && children(screens);
  // A browser does not fetch a module again, and a newer server has other ones.
  const failure = (
    <>
      <Alert text={words.screenUnfetched} />
      <Button label={words.reload} onClick={() => location.reload()} />
    </>
  );
  return isInDialog ? failure : <Page title={words.brand}>{failure}</Page>;
}
