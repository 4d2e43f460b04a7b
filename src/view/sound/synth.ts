import type { Voice } from './recipes.js';

const MASTER_GAIN = 0.6;
const SILENT = 0.0001;
const NOISE_SECONDS = 3;
/** A low open fifth, in hertz, under the wind. */
const DRONE = [73.4, 110, 147.3];

/** Makes every sound from oscillators and noise. Create it in a user's gesture. */
export class Synth {
  readonly context = new AudioContext();
  private readonly master = new GainNode(this.context, { gain: MASTER_GAIN });
  private readonly ambience = new GainNode(this.context, { gain: 0 });
  private readonly noise = this.context.createBuffer(
    1,
    NOISE_SECONDS * this.context.sampleRate,
    this.context.sampleRate,
  );

  constructor() {
    const { context } = this;
    this.noise
      .getChannelData(0)
      .forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
    this.master.connect(new DynamicsCompressorNode(context)).connect(context.destination);
    this.ambience.connect(this.master);

    const wind = new BiquadFilterNode(context, { type: 'bandpass', frequency: 380, Q: 1.6 });
    const gusts = new OscillatorNode(context, { frequency: 0.11 });
    gusts.connect(new GainNode(context, { gain: 170 })).connect(wind.frequency);
    gusts.start();
    const air = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    air.connect(wind).connect(this.ambience);
    air.start();
    for (const frequency of DRONE) {
      const tone = new OscillatorNode(context, { type: 'triangle', frequency });
      tone.connect(new GainNode(context, { gain: 0.08 })).connect(this.ambience);
      tone.start();
    }
  }

  setLevels(isMuted: boolean, hasAmbience: boolean): void {
    const now = this.context.currentTime;
    this.master.gain.setTargetAtTime(isMuted ? 0 : MASTER_GAIN, now, 0.02);
    this.ambience.gain.setTargetAtTime(hasAmbience ? 0.16 : 0, now, 0.4);
  }

  /** `pan` is -1 (left) to 1. */
  play(voices: Voice[], volume: number, pan: number): void {
    const { context } = this;
    // Sounds queued while it is stopped would all burst out when it resumes.
    if (context.state !== 'running') return;
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(this.master);
    for (const voice of voices) this.playVoice(voice, volume, panner);
  }

  private playVoice(
    { wave, from, to, seconds, gain, delay }: Voice,
    volume: number,
    out: AudioNode,
  ): void {
    const { context } = this;
    const start = context.currentTime + delay;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    // A rising sound swells; a falling one is struck.
    envelope.gain.linearRampToValueAtTime(
      gain * volume,
      start + (to > from ? seconds * 0.4 : 0.004),
    );
    envelope.gain.exponentialRampToValueAtTime(SILENT, start + seconds * 1.6);
    envelope.connect(out);

    const pitched =
      wave === 'noise'
        ? new BiquadFilterNode(context, { type: 'bandpass', Q: 1.1 })
        : new OscillatorNode(context, { type: wave });
    pitched.frequency.setValueAtTime(from, start);
    pitched.frequency.exponentialRampToValueAtTime(to, start + seconds);
    pitched.connect(envelope);
    const source =
      pitched instanceof OscillatorNode
        ? pitched
        : new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    if (source !== pitched) source.connect(pitched);
    source.start(start);
    source.stop(start + seconds * 1.6);
  }
}
