import { spawnSync } from 'node:child_process';

/** A contributor may lack a program, and its tests are then skipped. In CI they run, and fail without it. */
export function describeWith(program: string): jest.Describe {
  const isThere = spawnSync('sh', ['-c', 'command -v "$0"', program]).status === 0;
  return isThere || process.env.CI ? describe : describe.skip;
}
