// Wording of signing up, signing in, recovery and the account page.
import { count } from './format';

export const accountText = {
  name: 'Name',
  nameNote: 'In any script. Other players see it.',
  password: 'Password',
  newPassword: 'New password',
  currentPassword: 'Current password',
  passwordNote: 'A few unrelated words make a good one.',
  showPassword: 'Show the password',

  signUpTitle: 'Create an account',
  signUpDetail: 'A name and a password. No email needed.',
  signUpKeeps: 'Your ratings and games so far come with you.',
  signUp: 'Create account',
  haveAccount: 'Already have an account?',

  signInTitle: 'Sign in',
  signInDetail: 'Your ratings, games and coins, on any device.',
  signInBrings: 'The games that you played here as a guest come along.',
  noAccount: 'New here?',
  forgot: 'Forgot your password?',
  signedIn: (name: string) => `Signed in as ${name}.`,
  alreadyIn: 'You are signed in',
  carryOn: 'Continue',

  recoverTitle: 'Recover your account',
  recoverDetail: 'Use the recovery code that you were given when you signed up.',
  recoveryCode: 'Recovery code',
  recover: 'Set the new password',
  noCode: 'Without the code, only the people who run this site can reset your password.',

  codeTitle: 'Save your recovery code',
  codeDetail:
    'If you forget your password, this code is your way back in. We show it only this once.',
  codeReplaced: 'Your password is set, and your old code no longer works.',
  download: 'Download',
  codeFile: (site: string, name: string, code: string) =>
    `Crownhead recovery code\n\nName: ${name}\nCode: ${code}\n\nUse it at ${site}/recover\n`,
  codeSaved: 'I have saved it',

  title: 'Account',
  guestTitle: 'You are playing as a guest',
  visitorTitle: 'You are not signed in',
  guestDetail: 'A guest lives in one browser only. An account follows you to any device.',
  changePassword: 'Change password',
  changePasswordNote: 'This signs you out on your other devices.',
  passwordChanged: 'Password changed.',
  devices: 'Devices',
  devicesDetail: 'Left yourself signed in somewhere? Signing out everywhere includes this device.',
  signOut: 'Sign out',
  signOutEverywhere: 'Sign out everywhere',
  signedOut: 'Signed out.',
  yourData: 'Your data',
  yourDataDetail: 'Everything that we keep about you, in one file.',
  downloadData: 'Download my data',
  delete: 'Delete account',
  deleteDetail: 'Your name, ratings and coins go for good. Your games stay, anonymous.',
  deleteTitle: 'Delete your account?',
  deleteWarning: 'This can’t be undone.',
  deleteForGood: 'Delete for good',
  keep: 'Keep it',
  deleted: 'Your account is deleted.',

  guestNote: (rating: string, coins: number) =>
    `Your rating of ${rating} lives only in this browser. An account keeps it with your ` +
    `games, and starts you with ${count(coins, 'coin')}.`,
  notNow: 'No thanks',
};
