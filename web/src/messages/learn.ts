// Wording of the "How to play" pages. Which sentences apply to a variant is for its facts to say.
import type { Material, Priority, Side } from '../rules/types';
import { boardText } from './board';
import { count } from './format';

const priorities: Record<Priority, string> = {
  most_pieces: 'the one that takes the most pieces',
  greatest_value: 'the one worth the most, counting a king as just under two men',
  king_captures: 'one made by a king before one made by a man',
  most_kings: 'the one that takes the most kings',
  earliest_kings: 'the one that meets its kings soonest',
};

const materials: Record<Material, string> = {
  lone_king_against_one_or_two: 'A lone king holds out against one or two pieces with a king',
  lone_king_against_three: 'A lone king holds out against three pieces with a king',
  lone_king_on_long_diagonal:
    'A lone king keeps the long diagonal to itself against three pieces with a king',
  lone_king_against_three_kings_or_more: 'A lone king holds out against three or more kings',
  kings_among_four_or_five:
    'With four or five pieces left and kings on both sides, nothing is taken or crowned',
  kings_among_six_or_seven:
    'With six or seven pieces left and kings on both sides, nothing is taken or crowned',
  two_kings_against_one: 'A lone king holds out against two kings',
  king_against_king: 'One king faces one king',
  one_piece_each: 'Each side has a single piece',
};

const movesEach = (plies: number) => `${count(plies / 2, 'move')} each`;

export const learnText = {
  title: 'How to play',
  intro:
    'Twelve kinds of draughts, one page each. If you know it as checkers, start with English.',
  titleOf: (game: string) => `How to play ${game}`,
  unknownGame: 'There is no such game here',
  allGames: 'See all games',
  otherGames: 'Other games',
  play: 'Play',
  watch: 'Watch',
  houseRule: 'House rule',
  houseRuleMeaning: 'A house rule is one that we added so that every game comes to an end.',
  diagram: (side: Side) => `The starting position, seen from ${boardText.sides[side]}’s side.`,

  setup: {
    title: 'Setting up',
    darkSquares: (size: number, corner: 'left' | 'right') =>
      `Two players use the dark squares of a board of ${size} by ${size}. Each has a dark ` +
      `square in the near ${corner} corner.`,
    allSquares: (size: number) => `Two players use every square of a board of ${size} by ${size}.`,
    men: (men: number, first: Side) =>
      `Each side starts with ${men} men. ${boardText.sides[first]} moves first, and then ` +
      'you take turns.',
    notation: (step: string) =>
      `A move is written as its first and last squares, such as ${step}. A capture has an x ` +
      'in place of the dash.',
  },

  moving: {
    title: 'Moving',
    diagonal: 'A man steps one square diagonally forward, onto an empty square.',
    straight:
      'A man steps one square forward or sideways, onto an empty square. Nothing moves ' +
      'diagonally.',
  },

  capturing: {
    title: 'Capturing',
    jump: 'You capture by jumping over an enemy piece to the empty square right behind it.',
    compulsory: 'If you can capture, you must. The board marks the pieces that can.',
    forwardOnly: 'A man captures only forward.',
    forwardOrSideways: 'A man captures forward or sideways, never backward.',
    backwardToo: 'A man captures backward as well as forward.',
    eightLines:
      'Men and kings also capture along rows and columns, from dark square to dark square.',
    menSpareKings: 'A man can’t capture a king.',
    goOn: 'If the same piece can jump again, it must, all in one move.',
    takenStay:
      'Jumped pieces stay on the board until the move ends: they are in the way, and can’t ' +
      'be jumped twice.',
    takenLeave:
      'Each jumped piece leaves the board at once, and a route may not turn straight back.',
    freeChoice: 'Between different captures you choose freely, even a shorter one.',
    choice: (order: Priority[]) =>
      'Between different captures you must choose ' +
      order.map((priority) => priorities[priority]).join('; then ') +
      '. Beyond that the choice is yours.',
  },

  crowning: {
    title: 'Crowning and kings',
    atTheEnd: 'A man that ends its move on the far row becomes a king.',
    endsTheMove: 'Crowning ends the move, even if the new king could jump on.',
    passesThrough:
      'If it gets there by a capture and can jump on as a man, it must, and stays a man.',
    goesOnSideways:
      'If it can go on capturing sideways there, it does so as a man and is crowned after.',
    inPassing:
      'A man that reaches the far row becomes a king at once, even in the middle of a ' +
      'capture, and goes on as one.',
    shortKings: 'A king steps and jumps like a man, one square at a time, but backward too.',
    flyingKings: (lines: 'diagonal' | 'row or column') =>
      `A king flies: it slides any distance along a free ${lines}. It captures a piece from ` +
      'any distance and lands on any free square behind it, but must pick one from which it ' +
      'can capture again if there is one.',
    kingLimit: (moves: number) =>
      `While you still have a man, the same king may make no more than ${moves} moves in a ` +
      'row without capturing.',
  },

  winning: {
    title: 'Winning',
    usual:
      'You win when your opponent has no move, because their pieces are all taken or blocked.',
    reversed: 'You win when you have no move, because your own pieces are all taken or blocked.',
    otherwise: 'You also win if your opponent resigns, runs out of time or leaves the game.',
  },

  draws: {
    title: 'Draws',
    agreement: 'Both players agree to one.',
    repetition: 'The same position comes up a third time, with the same player to move.',
    idle: (plies: number) =>
      `Nothing is captured and no man moves forward for ${movesEach(plies)}.`,
    ending: (material: Material, plies: number) =>
      `${materials[material]} for ${movesEach(plies)}.`,
    lead: 'The game is drawn, with no need to claim it, when:',
  },
};
