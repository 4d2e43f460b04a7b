/** What the page is showing. Only 'play' has fog, and only 'play' and 'review' show the world. */
export type GameState =
  | 'title'
  | 'muster'
  | 'result'
  | 'transition'
  | 'play'
  | 'pause'
  | 'inventory'
  | 'map'
  | 'settings'
  | 'confirm'
  | 'death'
  | 'victory'
  | 'review';
