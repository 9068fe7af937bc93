import type { Area } from '@scorebook/event-store';
import { GetPlayer, ProfileHandler } from './queries/profile';
import { ReportHandler } from './queries/report.handler';
import { GetAwards, GetBowlingReport, GetSnookerReport } from './queries/report.queries';

export const reports: Area = {
  name: 'Reports',
  models: [],
  commands: [],
  queries: [
    { handler: ReportHandler, types: [GetBowlingReport, GetSnookerReport, GetAwards] },
    { handler: ProfileHandler, types: [GetPlayer] },
  ],
};
