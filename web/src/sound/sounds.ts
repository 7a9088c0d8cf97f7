/** A synthesised tone with a fast attack and a decay. Times are in seconds. */
export interface Tone {
  /** Noise is filtered round the pitch. */
  wave: "sine" | "triangle" | "noise";
  hertz: number;
  /** The pitch that it slides to. */
  to?: number;
  at?: number;
  lasts: number;
  gain: number;
}

/** A piece put down on wood. */
const knock = (hertz: number, at = 0): Tone[] => [
  { wave: "sine", hertz, to: hertz * 0.6, at, lasts: 0.09, gain: 0.35 },
  { wave: "noise", hertz: hertz * 5, at, lasts: 0.03, gain: 0.4 },
];

/** Pitches in semitones from the A at 440 Hz, one after another. The last rings on. */
const tune = (wave: Tone["wave"], step: number, ...pitches: number[]): Tone[] =>
  pitches.map((pitch, index) => ({
    wave,
    hertz: 440 * 2 ** (pitch / 12),
    at: index * step,
    lasts: index === pitches.length - 1 ? 0.5 : 0.22,
    gain: 0.16,
  }));

export const SOUNDS = {
  stone: knock(520),
  disc: knock(260),
  dot: knock(820),
  pen: [
    { wave: "noise", hertz: 2600, to: 4200, lasts: 0.1, gain: 0.3 },
    { wave: "noise", hertz: 4200, to: 2800, at: 0.13, lasts: 0.1, gain: 0.3 },
  ],
  card: [{ wave: "noise", hertz: 2400, to: 700, lasts: 0.14, gain: 0.6 }],
  capture: [...knock(300), ...knock(400, 0.08), ...knock(530, 0.16)],
  shout: [...knock(150), ...tune("triangle", 0.11, -5, 2)],
  won: tune("triangle", 0.11, 3, 7, 10, 15),
  lost: tune("triangle", 0.16, 3, -2, -6),
  over: tune("triangle", 0.16, -2, 3),
  chat: tune("sine", 0.07, 10, 15),
  asked: tune("sine", 0.12, 7, 3, 10),
} satisfies Record<string, Tone[]>;

export type Sound = keyof typeof SOUNDS;
