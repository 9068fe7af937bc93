import { get } from '../api/queries';
import type { Frame, Match } from '../api/types';
import { useAnswer } from '../live/use-answer';

export function useMatchOf({ matchId: id }: Frame): Match | undefined {
  const load = async () => (id ? get('/v1/snooker/matches/{id}', { path: { id } }) : undefined);
  return useAnswer(['match of a frame', id], load, id ? [id] : []).answer;
}
