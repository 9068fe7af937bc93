import { useLocation } from 'preact-iso/router';
import { send } from '../api/commands';
import type { Match } from '../api/types';
import { mayScore } from '../session/caller';
import { Form } from '../widgets/form';

export function NextFrame({ match }: { match: Match }) {
  const { route } = useLocation();
  if (!mayScore() || !match.choices.startFrame) return null;
  return (
    <Form
      action={match.frames.length > 0 ? 'Start the next frame' : 'Start the first frame'}
      onSubmit={async () => route(`/frames/${(await send('StartFrame', { matchId: match.id })).frame.id}`)}
    />
  );
}
