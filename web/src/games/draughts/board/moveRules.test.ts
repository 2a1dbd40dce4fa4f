import { describe, expect, test } from 'vitest';
import { MoveEntry } from '../../../shared/board/entry';
import { namesOf, rules, squareNamed } from '../rules/testing';
import type { Side } from '../rules/types';
import { tableAt } from './moveRules';

/** Someone at a board, who plays the side to move unless told otherwise. */
function sitAt(game: string, fen?: string, side?: Side) {
  const { layout, position: start } = rules(game);
  let [position, ply] = [start(fen), 0];
  const own = side ?? position.turn;
  const played: string[] = [];
  const entry = new MoveEntry(tableAt(position, ply, own), (move) => played.push(move));
  const square = (name: string | number) => squareNamed(layout, name);
  return {
    entry,
    played,
    tap(...names: (string | number)[]) {
      for (const name of names) entry.choose(square(name));
    },
    drag: (from: string | number, to: string | number) => entry.drop(square(from), square(to)),
    see(move: string) {
      position = position.play(move).after;
      entry.sit(tableAt(position, ++ply, own));
    },
    held: () => namesOf(layout, entry.held === null ? [] : [entry.held]),
    next: () => namesOf(layout, entry.targets.value.next).split(' ').sort().join(' '),
    ends: () => namesOf(layout, entry.targets.value.ends),
    forced: () => namesOf(layout, entry.forced),
    note: () => entry.note.value?.text,
  };
}

describe('a step', () => {
  test('selecting a piece shows where it can go, and a second tap plays it', () => {
    const player = sitAt('english');
    player.tap(11);
    expect(player.next()).toBe('15 16');
    player.tap(15);
    expect(player.played).toEqual(['11-15']);
  });

  test('a change of mind picks up another piece, or puts this one down', () => {
    const player = sitAt('english');
    player.tap(11, 9);
    expect(player.held()).toBe('9');
    player.tap(9);
    expect([player.held(), player.played]).toEqual(['', []]);
  });

  test('a piece dropped on another does not pick that one up', () => {
    const player = sitAt('english');
    player.drag(11, 10);
    expect([player.held(), player.played]).toEqual(['', []]);
  });

  test('a typed move is played, and a wrong one is explained', () => {
    const player = sitAt('english');
    expect(player.entry.type('11-19')).toBe(false);
    expect(player.note()).toMatch(/cannot reach 19/);
    expect(player.entry.type('11-15')).toBe(true);
    expect(player.played).toEqual(['11-15']);
  });
});

describe('a capture of several pieces', () => {
  const fork = 'W:WK4:B13,20,32,37';

  test('is entered hop by hop, and can be taken back until it is whole', () => {
    const player = sitAt('international', fork);
    player.tap(4, 27, 38);
    player.entry.takeBack();
    expect([player.held(), player.played]).toEqual(['27', []]);
    player.tap(4, 31, 42, 15);
    expect(player.played).toEqual(['4x31x42x15']);
  });

  test('is not guessed from a last square that two routes share', () => {
    const player = sitAt('international', fork);
    player.tap(4, 15);
    expect(player.played).toEqual([]);
    expect(player.note()).toMatch(/More than one route/);
    player.tap(27, 15);
    expect(player.played).toEqual(['4x27x38x15']);
  });

  test('is played by its last square when only one route ends there', () => {
    const player = sitAt('russian', 'W:Wh6:Bg7,c5,d2');
    player.tap('h6');
    expect([player.next(), player.ends()]).toEqual(['f8', 'e1']);
    player.tap('e1');
    expect(player.played).toEqual(['h6xf8xb4xe1']);
  });

  test('a short and a long route with the same ends can both be played', () => {
    const player = sitAt('russian', 'W:Wa3,a5,b2,e3,g3,h2,h4,Kf8:Bc5,e5,g5,g7,h8');
    player.tap('f8', 'b4');
    player.tap('f8', 'h6', 'b4');
    expect(player.played).toEqual(['f8xb4', 'f8xh6xf4xd6xb4']);
  });

  test('may end where it began, either way round', () => {
    const player = sitAt('english', 'W:WK2:B6,7,14,15,28');
    player.tap(2, 9, 18, 11, 2);
    player.tap(2, 11, 2);
    expect(player.played).toEqual(['2x9x18x11x2', '2x11x18x9x2']);
  });

  test('survives a stray tap', () => {
    const player = sitAt('international', fork);
    player.tap(4, 27, 50);
    player.entry.choose(null);
    expect(player.held()).toBe('27');
  });
});

describe('the board says which rule applies', () => {
  test('only the pieces that can capture are marked', () => {
    const player = sitAt('english', 'B:W18,32:B9,15');
    expect(player.forced()).toBe('15');
    player.tap(9);
    expect(player.note()).toBe('Capturing is compulsory. Move a marked piece.');
  });

  test.each([
    ['international', 'W:W28,50:B33,1', [50], /compulsory.*backward/],
    ['russian', 'W:WKa1,h2:Be5,h8', ['h2'], /compulsory.*from a distance/],
    ['frisian', 'W:W28,50:B18,1', [50], /compulsory.*rows and columns/],
    ['international', 'W:W31,35:B27,18,30', [35], /as many pieces as you can: here, 2/],
    ['czech', 'W:WKa1,h2:Bc3,g3', ['h2'], /king’s capture comes before/],
    ['italian', 'W:W22:BK18,1', [22, 13], /can’t capture a king/],
    ['english', 'B:W10,32:B15', [15, 6], /can’t capture backward/],
    ['english', 'B:W32:B15', [15, 11], /can’t step backward/],
    ['russian', 'W:Wh6:Bg7,c5,d2', ['h6', 'f8', 'a3'], /must land where it can capture again/],
    ['thai', 'B:W15:BK4', [4, 22], /lands right behind/],
    ['dameo', 'W:Wd4:Bh8', ['d4', 'e4'], /can’t step sideways/],
    ['dameo', 'W:Wd2,d3:Bh8', ['d2', 'd5'], /unbroken line/],
    ['dameo', 'W:Wd4:Be5', ['d4', 'f6'], /never diagonally/],
  ])('%s %s, tapping %j', (game, fen, taps, rule) => {
    const player = sitAt(game, fen);
    player.tap(...taps);
    expect(player.note()).toMatch(rule);
    expect(player.played).toEqual([]);
  });
});

describe('a line of men in Dameo', () => {
  test('moves when its last man is tapped or dragged to the square in front', () => {
    const player = sitAt('dameo');
    player.tap('c1');
    expect(player.next()).toBe('a3 c4 f4');
    player.tap('c4');
    player.drag('d2', 'f4');
    expect(player.played).toEqual(['c1-c4', 'd2-f4']);
  });

  test('can be a premove', () => {
    const player = sitAt('dameo', undefined, 'black');
    player.tap('f8', 'f5');
    player.see('c1-c4');
    expect(player.played).toEqual(['f8-f5']);
  });
});

describe('under house rules', () => {
  const doubleJump = 'B:W18,26,32:B9,15';

  test('an optional capture is offered beside the steps, and nothing is marked', () => {
    const player = sitAt('english+optional_capture', doubleJump);
    player.tap(15);
    expect([player.forced(), player.next()]).toEqual(['', '19 22']);
    player.tap(9, 13);
    expect([player.played, player.note()]).toEqual([['9-13'], undefined]);
  });

  test('an optional capture that is begun survives a stray tap, and must be finished', () => {
    const player = sitAt('english+optional_capture', doubleJump);
    player.tap(15, 22, 25);
    expect([player.held(), player.note()]).toEqual(['22', 'You must keep jumping while you can.']);
    player.tap(31);
    expect(player.played).toEqual(['15x22x31']);
  });

  test.each([
    ['english+backward_capture', 'B:W10,32:B15', [15, 6], '15x6'],
    ['english+flying_kings', 'B:W15,32:BK4', [4, 25], '4x25'],
  ])('%s allows a capture that the plain game does not', (game, fen, taps, move) => {
    const [home, plain] = [sitAt(game, fen), sitAt('english', fen)];
    expect([home.forced(), plain.forced()]).toEqual([String(taps[0]), '']);
    for (const player of [home, plain]) player.tap(...taps);
    expect([home.played, plain.played]).toEqual([[move], []]);
  });
});

describe('a premove', () => {
  function waitingAsBlack() {
    const player = sitAt('english');
    player.see('11-15');
    return player;
  }

  test('may be a capture that only the opponent’s move allows', () => {
    const player = waitingAsBlack();
    player.tap(15, 22);
    expect(player.played).toEqual([]);
    player.see('22-18');
    expect(player.played).toEqual(['15x22']);
  });

  test('is dropped if it turns out illegal', () => {
    const player = waitingAsBlack();
    player.tap(9, 13);
    player.see('22-18');
    expect([player.played, player.entry.premove.value]).toEqual([[], null]);
    expect(player.note()).toMatch(/premove/);
  });

  test('is one at most: the next tap cancels it', () => {
    const player = waitingAsBlack();
    player.tap(9, 13, 8, 11);
    player.see('23-19');
    expect(player.played).toEqual(['8-11']);
  });

  test('outlives the confirmation of the move before it', () => {
    const player = waitingAsBlack();
    player.tap(9, 13);
    player.entry.sit(tableAt(rules('english').position().play('11-15').after, 1, 'black'));
    player.see('23-19');
    expect(player.played).toEqual(['9-13']);
  });

  test('is not played in place of a move that was refused', () => {
    const player = waitingAsBlack();
    player.tap(9, 13);
    player.entry.sit(tableAt(rules('english').position(), 0, 'black'));
    expect([player.played, player.entry.premove.value]).toEqual([[], null]);
  });

  test('a piece that is in hand when the opponent moves stays in hand', () => {
    const player = waitingAsBlack();
    player.tap(8);
    player.see('23-19');
    player.tap(11);
    expect(player.played).toEqual(['8-11']);
  });
});
