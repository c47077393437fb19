import { layOutText } from '../src/text-layout';
import { drawn, GREEN, RED } from './stage';

const layOut = (text, options) => layOutText({ type: 'text', text, ...options }, (line) => [...line].length);

test.each([
  ['one\ntwo\r\n\nfour', undefined, ['one', 'two', '', 'four']],
  ['a cat sat  on the mat', 9, ['a cat sat', 'on the', 'mat']],
  ['  set in\nby two', 6, ['  set', 'in', 'by two']],
  ['an unbreakable word', 5, ['an un', 'break', 'able', 'word']],
  ['猫がいる。犬もいる。', 4, ['猫がい', 'る。犬も', 'いる。']],
  ['🐈🐈🐈', 0, ['🐈', '🐈', '🐈']],
])('%j wrapped to %s is %j', (text, wrap, lines) => {
  expect(layOut(text, { wrap }).map((line) => line.text)).toEqual(lines);
});

test.each([
  [undefined, [-10, 10]],
  ['top', [10, 30]],
  ['bottom', [-30, -10]],
])('two lines aligned by %s have their middles at %j', (verticalAlign, middles) => {
  expect(layOut('a\nb', { size: 10, lineHeight: 2, verticalAlign }).map(({ y }) => y)).toEqual(middles);
});

test('an outline surrounds every line', () => {
  const view = (_, draw) => draw.text('H\nH', 60, 60, { size: 40, fill: RED, stroke: GREEN, lineWidth: 8 });
  const { box } = drawn({ view });
  const [letters, outline] = [box(RED), box(GREEN)];
  expect(letters[3]).toBeGreaterThan(70);
  expect(outline[3] - letters[3]).toBeGreaterThanOrEqual(6);
});
