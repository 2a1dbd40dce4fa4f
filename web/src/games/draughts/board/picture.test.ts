import { describe, expect, test } from 'vitest';
import { neighbour } from '../../../shared/board/geometry';
import { namesOf, rules, squareNamed } from '../rules/testing';
import { centreOf, geometryOf } from '../../../shared/chequered/view';
import { motionBetween, piecesShown, waysOf, type Motion } from './motion';

describe('geometry', () => {
  test.each(['english', 'italian', 'turkish', 'international', 'canadian'])(
    'in %s every square can be tapped and reached by arrows, from both sides',
    (game) => {
      for (const bottom of ['white', 'black'] as const) {
        const view = { layout: rules(game).layout, bottom };
        const geometry = geometryOf(view);
        const reached = new Set(geometry.rows[0]?.slice(0, 1));
        for (const square of reached) {
          expect(geometry.cellAt(centreOf(square, view))).toBe(square);
          reached
            .add(neighbour(square, 'right', geometry))
            .add(neighbour(square, 'down', geometry));
        }
        expect(reached.size).toBe(view.layout.names.size);
      }
    },
  );

  test('a finger that lands on a light square means the likely square beside it', () => {
    const view = { layout: rules('english').layout, bottom: 'white' } as const;
    const target = squareNamed(view.layout, 18);
    const { x, y } = centreOf(target, view);
    expect(geometryOf(view).cellAt({ x: x + 0.7, y }, [target])).toBe(target);
    expect(geometryOf(view).cellAt({ x: x + 1.3, y }, [target])).toBeNull();
    expect(geometryOf(view).cellAt({ x: -1, y }, [target])).toBeNull();
  });
});

describe('motion', () => {
  const { layout, position } = rules('russian');
  const before = { pieces: position('W:Wh6:Bg7,c5,d2').pieces };
  const move = position('W:Wh6:Bg7,c5,d2').play('h6xe1');
  const after = { pieces: move.after.pieces, lastMove: move };
  const begun = { ...before, entered: { from: move.from, hops: move.hops.slice(0, 1) } };
  const pathIn = (motion: unknown) => namesOf(layout, (motion as Motion).path);

  test('a capture goes hop by hop, and a Russian man is crowned on the way', () => {
    const motion = motionBetween(before, after) as Motion;
    expect(pathIn(motion)).toBe('h6 f8 b4 e1');
    expect(motion.crowningStep).toBe(0);
    expect(motion.casualties.map(({ step }) => step)).toEqual([0, 1, 2]);
  });

  test('hops that were entered already are not played again', () => {
    expect(piecesShown(begun).get(squareNamed(layout, 'f8'))?.kind).toBe('king');
    expect(pathIn(motionBetween(before, begun))).toBe('h6 f8');
    expect(pathIn(motionBetween(begun, after))).toBe('f8 b4 e1');
  });

  test('a move that goes back retraces its route', () => {
    expect(pathIn(motionBetween(after, before))).toBe('e1 b4 f8 h6');
    expect(pathIn(motionBetween(begun, before))).toBe('f8 h6');
  });

  test('each man of a line in Dameo takes one step, and back, while a king slides alone', () => {
    const dameo = rules('dameo');
    const waysIn = (fen: string, text: string, isUndone = false) => {
      const from = dameo.position(fen);
      const lastMove = from.play(text);
      const to = { pieces: lastMove.after.pieces, lastMove };
      const motion = isUndone ? motionBetween(to, from) : motionBetween(from, to);
      return waysOf(motion as Motion).map((way) => namesOf(dameo.layout, way));
    };
    expect(waysIn('W:Wc1,d2,e3:Bh8', 'c1-f4')).toEqual(['c1 d2', 'd2 e3', 'e3 f4']);
    expect(waysIn('B:Wa1:Bc8,c7', 'c8-c6', true)).toEqual(['c6 c7', 'c7 c8']);
    expect(waysIn('W:WKc1:Bh8', 'c1-f4')).toEqual(['c1 f4']);
    expect(waysIn('W:WKc1:Bh8', 'c1-f1')).toEqual(['c1 f1']);
  });

  test('a confirmation moves nothing, and a leap through the game is not animated', () => {
    expect(motionBetween(after, { ...after, pieces: new Map(after.pieces) })).toBe('none');
    expect(motionBetween({ pieces: position().pieces }, after)).toBeNull();
  });
});
