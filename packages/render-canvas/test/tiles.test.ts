import { CanvasRenderingContext2D } from 'canvas';
import { BLACK, drawn, GREEN, RED, stage } from './stage';

const looks = ['red', 'green', null];

afterEach(() => jest.restoreAllMocks());

test('an unchanged grid costs one copy a chunk', () => {
  const cells = new Uint8Array(144);
  const { draw } = drawn({ view: (_, draw) => draw.tiles({ columns: 12, cellSize: 10, cells, looks }) });
  const copied = jest.spyOn(CanvasRenderingContext2D.prototype, 'drawImage');
  draw();
  expect(copied).toHaveBeenCalledTimes(1);
});

test('a cell that changes in place shows at once', () => {
  const cells = [0, 0, 0, 0];
  const { draw, at } = drawn({ view: (_, draw) => draw.tiles({ columns: 2, cellSize: 10, cells, looks }) });
  cells.splice(1, 2, 1, 2);
  draw();
  expect([at(5, 5), at(15, 5), at(5, 15), at(15, 15)]).toEqual([RED, GREEN, BLACK, RED]);
});

test('no seam shows at an odd scale, steady or zooming', () => {
  let zoom = 1;
  const cells = new Uint8Array(1600);
  const { draw, box } = stage({
    size: [333, 333],
    view(_, draw) {
      draw.background(GREEN);
      draw.camera(140.3, 151.7, zoom);
      draw.tiles({ columns: 40, cellSize: 7.3, cells, looks });
      draw.tiles({ x: 900, columns: 1, cellSize: 7.3, cells: [1], looks });
    },
  });
  for (zoom of [1, 1.13, 1.13]) {
    draw();
    expect([box(GREEN), box(RED)]).toEqual([null, [0, 0, 333, 333]]);
  }
});

test('crossing a huge map keeps only the chunks that were seen last', () => {
  let x = 60;
  const cells = new Uint8Array(1_000_000);
  const { draw } = drawn({
    view(_, draw) {
      draw.camera(x, 60);
      draw.tiles({ columns: 1000, cellSize: 64, cells, looks });
    },
  });
  for (x = 60; x < 100 * 256; x += 256) draw();
  const cellsPaintedAt = (place) => {
    const copied = jest.spyOn(CanvasRenderingContext2D.prototype, 'drawImage').mockClear();
    x = place;
    draw();
    return copied.mock.calls.length - 1;
  };
  expect([cellsPaintedAt(60 + 90 * 256), cellsPaintedAt(60)]).toEqual([0, 16]);
});

describe('a placed tile', () => {
  const grid = (more) => (_, draw) =>
    draw.tiles({ columns: 1, cellSize: 20, cells: [0], looks: ['corner'], ...more });

  test.each([
    [{}, [10, 0]],
    [{ flipX: true }, [0, 0]],
    [{ flipY: true }, [10, 10]],
    [{ flipDiagonal: true }, [0, 10]],
    [{ flipDiagonal: true, flipX: true }, [10, 10]],
    [{ flipDiagonal: true, flipY: true }, [0, 0]],
  ])('with %j has its top right quarter at %j', (placement, corner) => {
    expect(drawn({ view: grid({ placements: [placement] }) }).box(RED)).toEqual([...corner, 10, 10]);
  });

  test('reaches out of its cell, its chunk and its grid', () => {
    const cells = Array.from({ length: 13 }, (_, cell) => (cell === 12 ? 0 : -1));
    const placements = [{ x: -5, y: -30, width: 45, height: 50 }];
    const view = grid({ y: 40, columns: 13, cellSize: 5, cellHeight: 20, cells, looks: ['red'], placements });
    expect(drawn({ view, size: [480, 480] }).box(RED)).toEqual([220, 40, 180, 200]);
  });

  test.each([
    [undefined, GREEN],
    ['left-down', RED],
  ])('in the order %s lies under or over its neighbour', (order, color) => {
    const view = grid({
      columns: 2,
      cells: [0, 1],
      looks: ['red', 'green'],
      placements: [{ width: 40 }],
      order,
    });
    expect(drawn({ view }).at(30, 10)).toBe(color);
  });

  test.each([
    [true, GREEN],
    [false, RED],
  ])('plays its look only if the grid is animated: %s', (animated, color) => {
    const { sim, draw, at } = drawn({ view: grid({ looks: ['blink'], animated }) });
    sim.step();
    sim.step();
    draw();
    expect(at(10, 10)).toBe(color);
  });

  test("takes the grid's tint and opacity, which do not pass to what follows", () => {
    const { at } = drawn({
      view(w, draw) {
        draw.background('#000');
        grid({ looks: ['red'], tint: '#a0ffff', opacity: 0.5 })(w, draw);
        draw.picture('green', 60, 60);
      },
    });
    expect([at(10, 10), at(60, 60)]).toEqual(['#500000', GREEN]);
  });
});

test('a layer with a parallax for each axis follows the camera by that much', () => {
  const { box } = drawn({
    view(_, draw) {
      draw.camera(80, 80);
      draw.layer({ x: 0.5, y: 1 });
      draw.tiles({ x: 40, y: 40, columns: 1, cellSize: 10, cells: [0], looks: ['red'] });
    },
  });
  expect(box(RED)).toEqual([60, 20, 10, 10]);
});
