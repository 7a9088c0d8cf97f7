import { afterEach, expect, test, vi } from "vitest";
import { Heartbeat } from "./heartbeat";

function started(isWatched: boolean) {
  vi.useFakeTimers();
  const hooks = { sendPing: vi.fn(), isWatched: () => isWatched, onSilent: vi.fn() };
  const heartbeat = new Heartbeat(hooks);
  heartbeat.heard(false);
  return { heartbeat, ...hooks };
}

afterEach(() => vi.useRealTimers());

test("a watched connection is found silent within five seconds of its last message", () => {
  const { heartbeat, sendPing, onSilent } = started(true);
  vi.advanceTimersByTime(3000);
  expect(sendPing).toHaveBeenCalledOnce();
  heartbeat.heard(true);
  vi.advanceTimersByTime(3000);
  // A request in the meantime does not put the verdict off.
  heartbeat.ping();
  expect(onSilent).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1900);
  expect(onSilent).toHaveBeenCalledOnce();
});

test("an idle connection that nobody watches costs the server nothing", () => {
  const { sendPing, onSilent } = started(false);
  vi.advanceTimersByTime(60_000);
  expect(sendPing).not.toHaveBeenCalled();
  expect(onSilent).not.toHaveBeenCalled();
});

test("other messages buy time, but do not answer a ping", () => {
  const { heartbeat, onSilent } = started(false);
  heartbeat.ping();
  vi.advanceTimersByTime(2000);
  heartbeat.heard(false);
  vi.advanceTimersByTime(2000);
  expect(onSilent).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1000);
  expect(onSilent).toHaveBeenCalledOnce();
});
