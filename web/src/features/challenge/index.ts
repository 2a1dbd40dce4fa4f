export { acceptChallenge } from './accept';
export { ChallengePanel } from './ChallengePanel';
export { InvitationCard, InvitationLink, InvitationStrip } from './InvitationReminders';
export { JoinBox } from './JoinBox';
export { JoinPage } from './JoinPage';
export { ReopeningNote } from './ReopeningNote';

export const friendDialog = () => import('./FriendDialog');
