/** What the page is showing. Of a stage, only 'play' has fog, and only 'play' and 'review' show the stage in hand. */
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
  | 'lab'
  | 'review';
