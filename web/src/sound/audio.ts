import { getStored, setStored } from "../stored";
import { SOUNDS, type Tone, type Sound } from "./sounds";

/** A sound that the browser holds back for longer than this no longer belongs to anything. */
const STALE_MS = 500;
const ATTACK_SECONDS = 0.004;

export const isSoundOn = () => getStored("sound") !== "off";

export const enableSound = (on: boolean) => setStored("sound", on ? "on" : "off");

let context: AudioContext | undefined;

/** Browsers allow sound only once the page has been touched, and Safari starts it only in a touch. */
export async function resumeAudio() {
  if (!isSoundOn() || !navigator.userActivation.hasBeenActive) return null;
  context ??= new AudioContext();
  await context.resume();
  return context;
}

function createSource(audio: AudioContext, { wave, lasts }: Tone) {
  if (wave !== "noise") {
    const source = new OscillatorNode(audio, { type: wave });
    return { source, output: source };
  }
  const buffer = audio.createBuffer(1, lasts * audio.sampleRate, audio.sampleRate);
  buffer.getChannelData(0).set(Array.from({ length: buffer.length }, () => 2 * Math.random() - 1));
  const source = new AudioBufferSourceNode(audio, { buffer });
  const output = new BiquadFilterNode(audio, { type: "bandpass" });
  source.connect(output);
  return { source, output };
}

function playTone(audio: AudioContext, tone: Tone, delay: number) {
  const { hertz, to = hertz, at = 0, lasts, gain } = tone;
  const start = audio.currentTime + delay + at;
  const end = start + lasts;
  const { source, output } = createSource(audio, tone);
  const envelope = new GainNode(audio, { gain: 0 });
  output.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(to, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(0.001, end);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** Makes a sound, so many seconds from now, unless sound is off. */
export function playSound(name: Sound, delay = 0) {
  const asked = performance.now();
  void resumeAudio().then((audio) => {
    if (!audio || performance.now() - asked > STALE_MS) return;
    for (const tone of SOUNDS[name]) playTone(audio, tone, delay);
  });
}
