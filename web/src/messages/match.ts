// Wording of the match page.
export const matchText = {
  moveRefused: (reason: string) => `Your move went back. ${reason}`,
  moveTooLate: 'The game ended before your last move arrived.',
};
