import { v7 } from 'uuid';

/** For a new stream. They rise with time, so every index of ids grows at its end, where the pages are at hand. */
export const freshId = (): string => v7();
