import { useQuery } from '../../live/use-answer';

export const useCompetitors = (id: string, to?: string) =>
  useQuery('/v1/competitions/{id}/players', { path: { id }, query: { to } }, ['result']);
