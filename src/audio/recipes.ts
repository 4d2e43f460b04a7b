// The parts that sounds are made from.

/** One voice: a tone, or filtered noise, gliding between two pitches in hertz as it dies away. */
export interface Voice {
  wave: OscillatorType | 'noise';
  from: number;
  to: number;
  seconds: number;
  /** 0 to 1. */
  gain: number;
  /** Seconds before it starts. */
  delay: number;
}

export const voice = (
  wave: Voice['wave'],
  from: number,
  to: number,
  seconds: number,
  gain: number,
  delay = 0,
): Voice => ({
  wave,
  from,
  to,
  seconds,
  gain,
  delay,
});

export const chime = (pitches: number[], gap: number, seconds: number, gain: number): Voice[] =>
  pitches.map((pitch, index) => voice('triangle', pitch, pitch, seconds, gain, index * gap));

export const THUD = voice('sine', 150, 45, 0.16, 0.6);
export const CRUNCH = voice('noise', 2200, 500, 0.1, 0.7);

/** The events that announce a wind-up. An actor's looks choose one of these sounds, or give another. */
export const WIND_UPS = {
  growl: [voice('sawtooth', 62, 105, 0.55, 0.2), voice('noise', 220, 620, 0.55, 0.35)],
  draw: [voice('sawtooth', 95, 240, 0.7, 0.07), voice('noise', 900, 2100, 0.7, 0.16)],
  hiss: [voice('noise', 4200, 7600, 0.42, 0.4)],
  bellow: [voice('sawtooth', 48, 88, 0.85, 0.3), voice('square', 72, 60, 0.7, 0.1, 0.1)],
  kindle: [voice('sawtooth', 110, 880, 2.2, 0.12), voice('noise', 300, 5200, 2.2, 0.35)],
  // Quicker and quicker, for as long as a bellman's wind-up lasts.
  jingle: [0, 0.4, 0.72, 0.98, 1.18, 1.34, 1.46].map((delay) =>
    voice('triangle', 1760, 1740, 0.14, 0.06 + delay * 0.07, delay),
  ),
};

export const FOOTSTEP = [voice('noise', 520, 240, 0.06, 0.16)];
/** The dragging step of an enemy that is heard and not seen. */
export const HEARD_STEP = [
  voice('sine', 120, 70, 0.08, 0.16),
  voice('noise', 330, 170, 0.14, 0.2, 0.03),
];
