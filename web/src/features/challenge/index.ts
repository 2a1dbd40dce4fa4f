export { acceptChallenge } from './accept';
export { ChallengePanel } from './ChallengePanel';
export { clockOf, ClockPicker, useClockDraft, type ClockDraft } from './ClockPicker';
export { InvitationCard, InvitationLink, InvitationStrip } from './InvitationReminders';
export { JoinBox } from './JoinBox';
export { JoinPage } from './JoinPage';
export { LinkToShare } from './LinkToShare';
export { OwnTerms } from './OwnTerms';
export { QrCode } from './QrCode';
export { ReopeningNote } from './ReopeningNote';

export const friendDialog = () => import('./FriendDialog');
