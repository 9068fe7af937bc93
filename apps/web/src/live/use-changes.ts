import { useEffect, useState } from 'preact/hooks';
import { get } from '../api/queries';
import { role } from '../session/caller';
import { follow } from './follow';

const GATHER_MS = 1_000;

/** Without a key there is no word of players or matches, so the page also looks for itself. */
const PUBLIC_REFRESH_MS = 20_000;

/** A number that rises when anything is recorded. It holds a stream open, so a page calls it once. */
export function useChanges(): number {
  const [changes, setChanges] = useState(0);
  const hasKey = role() !== null;
  useEffect(() => {
    let gathering: ReturnType<typeof setTimeout> | undefined;
    const changed = () => {
      gathering ??= setTimeout(() => {
        gathering = undefined;
        setChanges((count) => count + 1);
      }, GATHER_MS);
    };
    let seen: number | undefined;
    const catchUpWithLog = async () => {
      const { position } = await get('/v1/audit/checkpoint');
      if (position !== seen) changed();
      seen = position;
      return `/v1/events/stream?after=${position}`;
    };
    const catchUpInPublic = async () => {
      await get('/v1/me');
      changed();
      return '/v1/live';
    };
    const stop = follow({
      catchUp: hasKey ? catchUpWithLog : catchUpInPublic,
      onOpen: hasKey ? undefined : changed,
      onMessage: changed,
    });
    const looking = hasKey ? undefined : setInterval(() => document.hidden || changed(), PUBLIC_REFRESH_MS);
    return () => {
      stop();
      clearInterval(looking);
      clearTimeout(gathering);
    };
  }, [hasKey]);
  return changes;
}
