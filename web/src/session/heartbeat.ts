/** Together these stay under five seconds. */
const QUIET_MS = 2000;
const ANSWER_MS = 2500;

interface Hooks {
  sendPing: () => void;
  /** Whether a quiet connection is worth a ping just now. */
  isWatched: () => boolean;
  onSilent: () => void;
}

/** Notices a connection that has gone silent, which a browser does not report for minutes. */
export class Heartbeat {
  private unanswered = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private hooks: Hooks) {}

  ping() {
    this.hooks.sendPing();
    if (this.unanswered++ === 0) this.wait();
  }

  /** Any message is a sign of life, but only a pong shows that a ping got through. */
  heard(isPong: boolean) {
    if (isPong) this.unanswered--;
    this.wait();
  }

  reset() {
    clearTimeout(this.timer);
    this.unanswered = 0;
  }

  private wait() {
    const { isWatched, onSilent } = this.hooks;
    clearTimeout(this.timer);
    this.timer =
      this.unanswered > 0
        ? setTimeout(onSilent, ANSWER_MS)
        : setTimeout(() => (isWatched() ? this.ping() : this.wait()), QUIET_MS);
  }
}
