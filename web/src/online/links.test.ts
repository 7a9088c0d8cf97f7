import { expect, test } from "vitest";
import { shareUrl } from "./links";

test("the host's own link names the address that phones can reach", () => {
  const [own, lan] = ["http://127.0.0.1:7755/#/lobby", "http://192.0.2.7:7755/"];
  expect(shareUrl("#/t/ab", own, lan)).toEqual({ href: `${lan}#/t/ab`, isLocal: false });
  expect(shareUrl("#/t/ab", own, null).isLocal).toBe(true);
  expect(shareUrl("#/t/ab", "https://example.org/play/", lan).href).toBe(
    "https://example.org/play/#/t/ab",
  );
});
