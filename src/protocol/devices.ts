export type Device = 'keys' | 'touch' | 'pad';

/** A press in a menu, from any device. */
export type MenuMove = 'up' | 'down' | 'left' | 'right' | 'accept' | 'back';
