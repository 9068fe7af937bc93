import type { ClubAwardModel, RowOf } from '@scorebook/database';
import type { Describe, Projection } from '@scorebook/event-store';
import { foldName } from '@scorebook/players';
import type { AwardEvent, ClubAward } from './award';

export const clubAwardsProjection: Projection<ClubAward, RowOf<ClubAwardModel>> = {
  table: { name: 'projection.club_awards', key: ['id'], version: 1 },
  rows({ id, state: { terms, retired, position } }) {
    const { group, per, ...rest } = terms;
    const folded = group && foldName(group);
    return retired ? [] : [{ id, position, ...rest, group_name: group, folded, monthly: per === 'month' }];
  },
};

export const describeAward: Describe<ClubAward, AwardEvent> = (_event, { state }) => {
  const { title, sport, figure, group, per } = state.terms;
  const terms = `the highest ${figure} in ${sport}${group ? ` among ${group}` : ''}${per ? ', each month' : ''}`;
  const text = state.retired ? 'The award was retired' : `The award was set to go to ${terms}`;
  return Promise.resolve({ subject: title, text });
};
