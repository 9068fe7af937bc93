import { useEffect } from 'preact/hooks';
import { waitingCount } from './sections';

/** The last count stays while the next is on its way. */
export function useCountInMenu(count: number | undefined): void {
  useEffect(() => {
    if (count !== undefined) waitingCount.value = count;
  }, [count]);
}
