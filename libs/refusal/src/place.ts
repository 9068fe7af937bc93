import { type Sentence, type Words, say } from './sentence';

/** Where something stands in a file. Lines count from 1; the sheet is named only if several were read. */
export interface Place {
  line: number;
  sheet?: string;
}

/** What a clash, a doubt or a warning is about, for a client that words it itself. */
export interface Facts {
  gameId?: string;
  matchId?: string;
  playedOn?: string;
  number?: number | null;
  lane?: string | null;
  player?: string;
  players?: string[];
  before?: string;
  after?: string;
}

export interface LineError extends Place, Facts, Sentence {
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
export const faultAt = (place: Place, cause: Words): LineError => ({
  ...placeOf(place),
  ...say`${nameOfPlace(place)}: ${cause}`,
});
