export { GamePicker } from './GamePicker';
export { GameTiles } from './GameTiles';
export { loadEntries } from './entries';
