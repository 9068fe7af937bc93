import type { Progress } from '@scorebook/event-store';
import { SingleBar } from 'cli-progress';

export interface ProgressBar {
  show: Progress;
  /** Makes way for other output. The next `show` brings it back. */
  clear(): void;
}

/** The bar is drawn on standard error, and only at a terminal. */
export async function withProgressBar<T>(work: (bar: ProgressBar) => Promise<T>): Promise<T> {
  const bar = new SingleBar({
    format: '{stage} {bar} {value}/{total}',
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    clearOnComplete: true,
    linewrap: true,
    gracefulExit: false,
  });
  const clear = () => {
    bar.stop();
  };
  const show: Progress = (stage, done, total) => {
    if (bar.isActive) {
      bar.setTotal(total);
      bar.update(done, { stage });
    } else if (process.stderr.isTTY) bar.start(total, done, { stage });
  };
  try {
    return await work({ show, clear });
  } finally {
    clear();
  }
}
