/** Where something stands in a file. Lines count from 1; the sheet is named only if several were read. */
export interface Place {
  line: number;
  sheet?: string;
}

export interface LineError extends Place {
  message: string;
  player?: string;
  frame?: number;
  /** For a clash with what is recorded: what the file has. */
  inFile?: string;
}

export interface LineText extends Place {
  text: string;
}

/** The place alone, out of anything that has one. */
export const placeOf = ({ line, sheet }: Place): Place => (sheet === undefined ? { line } : { line, sheet });

/** As a sentence begins with it. */
export const nameOfPlace = ({ line, sheet }: Place): string =>
  sheet === undefined ? `Line ${line}` : `Sheet "${sheet}", line ${line}`;

/** The cause is the end of a sentence that begins by naming the place. */
export const faultAt = (place: Place, cause: string): LineError => ({
  ...placeOf(place),
  message: `${nameOfPlace(place)}: ${cause}`,
});
