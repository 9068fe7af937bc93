export const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  jsonBytes: MEGABYTE,
  gameFileBytes: MEGABYTE,
  resultSheetBytes: 10 * MEGABYTE,
  resultSheetRows: 50_000,
  /** Frames, or bowlers' games. */
  scoresInSheet: 300_000,
  /** And warnings of each code. */
  errorsListed: 100,
  playersInGame: 100,
  framesInMatch: 199,
  eventsInFrameOrGame: 2_000,
  commandsInBatch: 1_000,
  itemsInPage: 1_000,
  /** A page of events or results ends early once it is this large. */
  pageBytes: 4 * MEGABYTE,
  openStreams: 2_000,
  webhooks: 20,
  seasons: 1_000,
  clubAwards: 200,
  nameLength: 100,
  reasonLength: 500,
} as const;
