// `npm test` leaves to `npm run soak` the runs that repeat one of its own with other inputs.

/** Runs only in the soak. */
export const SOAK = { tag: '@soak' };
/** Runs on the desktop in `npm test`, and on the phone in the soak. */
export const PHONE_IN_SOAK = { tag: '@phone-in-soak' };
