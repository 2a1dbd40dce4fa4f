// What this tab knows about its player and the server, as signals.
export { ensurePlayer, player, switchPlayer } from './player';
export { awaitedGame } from './awaitedGame';
export { inbox } from './inbox';
export { slowGames, turns } from './slow';
export { settings } from './settings';
export { invitation, liveMatch, ownMatch, ownSeatIn } from './liveMatch';
export { lastMatch, noteResultShown, wasResultShown } from './results';
