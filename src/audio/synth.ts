import type { Voice } from './recipes.js';
import type { Score } from './scores.js';

const MASTER_GAIN = 0.6;
const AMBIENCE_GAIN = 0.16;
const SILENT = 0.0001;
const NOISE_SECONDS = 3;

/** Each from 0 to 1. */
export interface Levels {
  effects: number;
  music: number;
  ambience: number;
}

/** Makes every sound from oscillators and noise. Create it in a user's gesture. */
export class Synth {
  readonly context = new AudioContext();
  private readonly master = new GainNode(this.context, { gain: MASTER_GAIN });
  private readonly effects = new GainNode(this.context, { gain: 0 });
  private readonly music = new GainNode(this.context, { gain: 0 });
  private readonly ambience = new GainNode(this.context, { gain: 0 });
  private readonly air = new BiquadFilterNode(this.context, { type: 'bandpass' });
  private readonly airGain = new GainNode(this.context);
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
    for (const bus of [this.effects, this.music, this.ambience]) bus.connect(this.master);
    // An echo gives the music a room.
    const echo = new DelayNode(context, { delayTime: 0.41 });
    const damping = new BiquadFilterNode(context, { frequency: 1500 });
    this.music
      .connect(echo)
      .connect(damping)
      .connect(new GainNode(context, { gain: 0.35 }))
      .connect(this.master);

    const gusts = new OscillatorNode(context, { frequency: 0.11 });
    gusts.connect(new GainNode(context, { gain: 600 })).connect(this.air.detune);
    gusts.start();
    const hiss = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
    hiss.connect(this.air).connect(this.airGain).connect(this.ambience);
    hiss.start();
  }

  setLevels({ effects, music, ambience }: Levels): void {
    const now = this.context.currentTime;
    this.effects.gain.setTargetAtTime(effects, now, 0.02);
    this.music.gain.setTargetAtTime(music, now, 0.1);
    this.ambience.gain.setTargetAtTime(ambience * AMBIENCE_GAIN, now, 0.3);
  }

  setAir({ pitch, narrowness, gain }: Score['air']): void {
    this.air.frequency.value = pitch;
    this.air.Q.value = narrowness;
    this.airGain.gain.value = gain;
  }

  /** `start` is on the context's clock. */
  playMusic(voices: Voice[], start: number): void {
    for (const voice of voices) this.playVoice(voice, 1, this.music, start);
  }

  /** `pan` is -1 (left) to 1. */
  play(voices: Voice[], volume: number, pan: number): void {
    const { context } = this;
    // Sounds queued while it is stopped would all burst out when it resumes.
    if (context.state !== 'running') return;
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(this.effects);
    for (const voice of voices) this.playVoice(voice, volume, panner, context.currentTime);
  }

  private playVoice(
    { wave, from, to, seconds, gain, delay }: Voice,
    volume: number,
    out: AudioNode,
    time: number,
  ): void {
    const { context } = this;
    const start = time + delay;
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
