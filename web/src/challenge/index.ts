export { ChallengePanel } from './ChallengePanel';
