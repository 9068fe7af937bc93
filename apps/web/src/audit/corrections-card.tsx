import type { ComponentChildren } from 'preact';
import { get, pagesOf } from '../api/queries';
import { useAnswer } from '../live/use-answer';
import { isAdmin, role } from '../session/caller';
import { Card } from '../widgets/card';
import { Loaded } from '../widgets/loaded';
import { moment } from '../widgets/wording';
import './log.css';

interface Props {
  of: { id: string };
  /** Where earlier versions can be seen, if they can. */
  page?: string;
  /** What an admin can do. */
  children?: ComponentChildren;
}

/** The log is closed to the public, even where scores are open. */
export const CorrectionsCard = (props: Props) => (role() ? <Corrections {...props} /> : null);

function Corrections({ of: { id }, page, children }: Props) {
  const asked = useAnswer(
    ['corrections', id],
    async () => {
      const { items } = await pagesOf((cursor) =>
        get('/v1/audit/log', { query: { stream: id, limit: 500, cursor } }),
      );
      return items.filter((event) => event.mends);
    },
    [id],
  );
  return (
    <Card title="Corrections" aside={<a href={`/audit?stream=${id}`}>Full log</a>}>
      <Loaded asked={asked}>
        {(mends) =>
          mends.length === 0 ? (
            <p class="hint">Nothing has been undone or corrected.</p>
          ) : (
            <ol class="corrections">
              {mends.map((event) => (
                <li key={event.position}>
                  <p>
                    {event.text}
                    {event.reason && <q>{event.reason}</q>}
                  </p>
                  <p class="hint">
                    {event.recordedBy} · {moment(event.recordedAt)}
                    {page && (
                      <>
                        {' '}
                        · <a href={`${page}?version=${event.version - 1}`}>As it stood before</a>
                      </>
                    )}
                  </p>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
      {isAdmin() && children && <div class="row unprinted">{children}</div>}
    </Card>
  );
}
