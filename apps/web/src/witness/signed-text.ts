import { answerTo, api, within } from '../api/client';
import { useAnswer } from '../live/use-answer';

/** The first checkpoint of a long log takes some seconds. */
const textAt = (route: '/v1/audit/key' | '/v1/audit/signed-checkpoint') => () =>
  answerTo(api.GET(route, { parseAs: 'text', signal: within(50_000) }));

export const useVerifierKey = () => useAnswer(['verifier key'], textAt('/v1/audit/key'), []);

export const useSignedCheckpoint = () =>
  useAnswer(['signed checkpoint'], textAt('/v1/audit/signed-checkpoint'), ['result']);
