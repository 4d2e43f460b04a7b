// What a host sends to one player, twenty times a second.
import { flag, number, record, type ValueOf } from '../data/fields.js';
import { PLAYER_VIEW } from './view-fields.js';

/** Raise it with any change to a message, a frame, a table that they use, or the rules that a client predicts. */
export const PROTOCOL_VERSION = 4;

/** Prediction goes on from these, so they are far more exact than what is only drawn. */
const exact = number({ steps: 4096, isMoving: true });
const counter = number({ isMoving: true });

/** The fields of the player's own `Body` and `Hero` that prediction needs and the view lacks. */
export const PREDICTED = {
  motion: record({
    x: exact,
    z: exact,
    facingX: exact,
    facingZ: exact,
    velocityX: exact,
    velocityZ: exact,
    pushX: exact,
    pushZ: exact,
  }),
  timers: record({ actionTick: counter, actionTicks: counter, frozenTicks: counter }),
  control: record({
    comboStep: counter,
    comboTicks: counter,
    bufferedButton: counter,
    bufferTicks: counter,
    windedTicks: counter,
    isLanternShut: flag,
    isLanternClosing: flag,
    lanternTicks: counter,
  }),
};

export const NET_FRAME = record({
  /** The number of the last command that the host has run, or 0. */
  acknowledged: counter,
  own: record(PREDICTED),
  /** Its events are all those since the last frame. */
  view: PLAYER_VIEW,
});

export type NetFrame = ValueOf<typeof NET_FRAME>;
