export { readMap } from './read-map.js';
export type {
  MapArt,
  MapBlocker,
  MapCandidate,
  MapLevel,
  MapLight,
  ReadMapOptions,
} from './types.js';
