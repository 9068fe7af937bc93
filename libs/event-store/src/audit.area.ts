import type { Area } from './area';
import { FeedHandler, GetCheckpoint, ListEvents } from './queries/feed.query';
import { TellLog, TellLogHandler } from './queries/told-log.query';

export const audit: Area = {
  name: 'Audit',
  models: [],
  commands: [],
  queries: [
    { handler: FeedHandler, types: [ListEvents, GetCheckpoint] },
    { handler: TellLogHandler, types: [TellLog] },
  ],
};
