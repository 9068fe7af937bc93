import fs from 'node:fs';
import path from 'node:path';
import { isServerOf } from '../../libs/database/src/cluster/processes';

export interface TestServer {
  url: string;
  release(): Promise<unknown>;
}

export interface TestRun {
  testRun?: { scratch: string; server: TestServer };
}

export default async function tearDown(): Promise<void> {
  const { testRun } = globalThis as TestRun;
  if (!testRun) return;
  try {
    await testRun.server.release();
  } finally {
    sweepScratch(testRun.scratch);
  }
}

/** Removes the folder, and first ends any cluster that a test left running in it. */
export function sweepScratch(scratch: string): void {
  if (!fs.existsSync(scratch)) return;
  for (const { parentPath, name } of fs.readdirSync(scratch, { recursive: true, withFileTypes: true })) {
    if (name === 'postmaster.pid') endServer(path.join(parentPath, name));
  }
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}

function endServer(pidFile: string): void {
  try {
    const pid = Number.parseInt(fs.readFileSync(pidFile, 'utf8'));
    if (isServerOf(pid, path.dirname(pidFile))) process.kill(pid, 'SIGQUIT');
  } catch {
    // It was already on its way out.
  }
}
