/** What the page is showing. Only 'play' has fog, and only 'play' and 'review' show the stage in hand. */
export type GameState =
  | 'title'
  | 'difficulty'
  | 'muster'
  | 'keys'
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
