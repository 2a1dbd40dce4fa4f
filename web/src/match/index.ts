export { MatchPage } from './MatchPage';
