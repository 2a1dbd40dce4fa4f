export { ChatSlot } from './ChatSlot';
export { wordsOf } from './words';
