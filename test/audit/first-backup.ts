import path from 'node:path';
import { ROOT, Scorebook } from '../support/scorebook';

/** Never changed or made again: every later version must take it as it is. */
export const FIRST_BACKUP = path.join(ROOT, 'test/fixtures/format-1.backup');

export const CHECKPOINT = {
  position: 79,
  hash: '9987f07675829ad5fa43eb105bd1b43ad34e8304484058abac7ca67fe4a04cfa',
};

/** Ann is `a` and Bob `b`; 1 is a match, 2 to 4 are frames, 5 and 6 are games. */
export const idOf = (digit: string | number) => `00000000-0000-4000-8000-00000000000${digit}`;

export async function restored(file = FIRST_BACKUP): Promise<Scorebook> {
  const book = await Scorebook.empty();
  await book.output('restore', file);
  return book;
}
