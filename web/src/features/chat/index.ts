export { ChatSlot } from './ChatSlot';
export { TournamentChat } from './TournamentChat';
export { wordsOf } from './words';
