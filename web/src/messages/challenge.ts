// Wording of private games: making one, sharing it and accepting it.
import { count } from './format';

export const challengeText = {
  playFriend: 'Play a friend',
  create: 'Create the link',
  customClock: 'Other',
  minutes: 'Minutes each',
  increment: 'Seconds added a move',
  side: 'Your side',
  randomSide: 'Random',
  more: 'Stake and starting position',
  stake: 'Stake, in coins each',
  stakeNote: (coins: number) => `The winner takes both stakes. You have ${count(coins, 'coin')}.`,
  noStakeForGuests: ', so a guest plays for no stake.',
  position: 'Starting position (FEN)',
  positionNote: 'Leave it empty for the usual start.',

  invite: 'Invite a friend',
  inviteNote: 'The first person to accept plays you.',
  link: 'Link to this match',
  copyLink: 'Copy link',
  share: 'Share',
  shareText: (terms: string) => `Play draughts with me: ${terms}`,
  code: 'Join code',
  codeNote: 'Your friend can type it in the lobby, or scan the square.',
  qrCode: 'QR code of the link',
  lapsesIn: (time: string) => `Open for ${time}`,
  withdraw: 'Withdraw',

  invitedBy: (name: string) => `${name} invites you to play`,
  youPlay: 'You play',
  start: 'Start',
  setPosition: 'From the position on the board',
  stakeEach: 'each, winner takes all',
  friendly: 'A friendly game: no rating changes.',
  accept: 'Accept',
  signInToAccept: 'Sign in to accept',

  join: 'Join',
  joinTitle: 'Join a friend',
  unknownCode: 'No open challenge has that code.',
  unknownCodeDetail: 'It may have been taken, withdrawn or mistyped.',
};
