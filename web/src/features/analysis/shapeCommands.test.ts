import { expect, test } from 'vitest';
import { toggled, type Colour } from '../../shared/board/shapes';
import { shapesAt, workOn } from './analysis';
import { shapesIn, withShapes } from './shapeCommands';
import { Device, read, rules } from './testing';

function shape(game: string, colour: Colour, from: string, to = from) {
  const cellOf = (name: string) =>
    [...rules(game).layout.names].find(([, other]) => other === name)?.[0] ?? NaN;
  return { colour, from: cellOf(from), to: cellOf(to) };
}

test('reads the arrows and marks of a chess record, and keeps them out of its comment', () => {
  const study = read('1. e4 { Centre. [%csl Gd5,Rf7][%cal Bg1f3, Yf1c4] } *', 'chess');
  const work = { ...workOn(study, rules), cursor: 1 };
  expect(work.tree.node(1).comment).toBe('Centre.');
  expect(shapesAt(work)).toEqual([
    shape('chess', 'green', 'd5'),
    shape('chess', 'red', 'f7'),
    shape('chess', 'blue', 'g1', 'f3'),
    shape('chess', 'yellow', 'f1', 'c4'),
  ]);
});

test.each(['G0914', 'G9-14', 'g09-14'])('reads %s as an arrow from 9 to 14', (written) => {
  const shapes = shapesIn(`[%cal ${written}]`, rules('english').layout);
  expect(shapes).toEqual([shape('english', 'green', '9', '14')]);
});

test.each([
  ['english', '9', '14', '[%csl R09] [%cal G0914]'],
  ['international', '46', '5', '[%csl R46] [%cal G4605]'],
  ['russian', 'c3', 'd4', '[%csl Rc3] [%cal Gc3d4]'],
  ['chess', 'e2', 'e4', '[%csl Re2] [%cal Ge2e4]'],
])('in %s what is drawn goes into the record, and comes back', (game, from, to, commands) => {
  const device = new Device();
  const analysis = device.tab();
  analysis.open(read('[Event "Lesson"] *', game), { notes: 'ignored' });
  const drawn = [shape(game, 'red', from), shape(game, 'green', from, to)];
  analysis.draw(drawn);
  expect(analysis.text).toContain(`{${commands}}`);
  analysis.save();
  expect(shapesAt(device.tab().work.value)).toEqual(drawn);
  analysis.undo();
  expect(analysis.text).not.toContain('[%');
});

test('drawing keeps other commands, and entries that this board cannot show', () => {
  const { layout } = rules('english');
  const before = '[%clk 0:04:58] [%cal G1115,P0914,G3340,nonsense]';
  expect(shapesIn(before, layout)).toEqual([shape('english', 'green', '11', '15')]);
  expect(withShapes(before, [], layout)).toBe('[%clk 0:04:58] [%cal P0914,G3340,nonsense]');
});

test('a shape that is drawn again is rubbed out, or takes the new colour', () => {
  const [green, red] = [shape('chess', 'green', 'e2', 'e4'), shape('chess', 'red', 'e2', 'e4')];
  const back = shape('chess', 'green', 'e4', 'e2');
  expect(toggled([green], green)).toEqual([]);
  expect(toggled([green], red)).toEqual([red]);
  expect(toggled([green], back)).toEqual([green, back]);
});
