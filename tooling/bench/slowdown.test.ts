import { expect, it } from 'vitest';
import { slowdownFor } from './slowdown';

it.each([
  [100, 1],
  [150, 1],
  [670, 1.8],
  [800, 2],
  [1050, 2.5],
  [1533, 4],
  [2000, 6],
  [3500, 6],
])('slows a machine of index %i by %d', (index, slowdown) => {
  expect(slowdownFor(index)).toBe(slowdown);
});
