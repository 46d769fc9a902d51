// The piezo, as a square wave. A browser allows it only once its user has pressed something.

const LOUDNESS = 0.07; // a square wave is much louder than it looks

/** @type {{context: AudioContext, wave: OscillatorNode, volume: GainNode} | undefined} */
let piezo;
let sounding = 0;

/** @param {number} tone hertz, or 0 for silence */
export function sound(tone) {
  if (!piezo || tone === sounding) return;
  sounding = tone;
  if (tone) piezo.wave.frequency.value = tone;
  piezo.volume.gain.value = tone ? LOUDNESS : 0;
}

export function wakeSpeaker() {
  if (!piezo) {
    const context = new AudioContext({ latencyHint: "interactive" });
    const wave = new OscillatorNode(context, { type: "square" });
    const volume = new GainNode(context, { gain: 0 });
    wave.connect(volume).connect(context.destination);
    wave.start();
    piezo = { context, wave, volume };
  }
  if (piezo.context.state !== "running") void piezo.context.resume();
}

/** Even a silent context keeps a thread busy. The next press wakes it. */
export function restSpeaker() {
  void piezo?.context.suspend();
}

// A finger counts as a press only when it lifts.
addEventListener("pointerup", () => piezo && wakeSpeaker());
