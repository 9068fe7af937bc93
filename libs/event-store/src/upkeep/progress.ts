/** Told how many of how many events a stage of long work has got through. */
export type Progress = (stage: string, done: number, total: number) => void;
