// All that the features know of the games.
export { choice, choose } from './choice';
export { downloadOf } from './download';
export { allGames, findGame, games } from './list';
export {
  boardName,
  gameName,
  gameOptions,
  houseRuleName,
  houseRulesOf,
  isDealt,
  shortGameName,
  sideName,
  slowClocksOf,
  tablesOf,
} from './names';
export { HouseRules } from './HouseRules';
export { StartBoard } from './StartBoard';
export { DayPicker, usualSlowClock } from './DayPicker';
