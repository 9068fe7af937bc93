import type { ComponentChildren } from 'preact';
import { get, pagesOf } from '../api/queries';
import type { Schemas } from '../api/types';
import { useAnswer } from '../live/use-answer';
import { isAdmin } from '../session/caller';
import { Card } from '../widgets/card';
import { Loaded } from '../widgets/loaded';
import { capitalised, moment } from '../widgets/wording';
import { BeforeAndAfter, PAGES, recorderOf } from './told-event';
import './log.css';

export interface Props {
  of: { id: string };
  /** A frame's match, or a match's frames in order: their corrections are listed too. */
  related?: string[];
  /** A fixture's matches or games in order, likewise. */
  plays?: string[];
  /** Where earlier versions can be seen, if they can. */
  page?: string;
  /** What an admin can do. */
  children?: ComponentChildren;
}

/** A card that is replaced voids each match, frame or game for its own reason, which is told once. */
function withoutEchoes(mends: Schemas['ToldEventView'][], id: string) {
  const own = mends.filter(({ streamId }) => streamId === id);
  return mends.filter(
    (event) =>
      own.includes(event) ||
      !own.some(({ reason, recordedAt }) => reason === event.reason && recordedAt === event.recordedAt),
  );
}

export function Corrections({ of: { id }, related = [], plays, page, children }: Props) {
  const query = { contest: id, corrections: true, limit: 500 };
  const asked = useAnswer(
    ['corrections', id],
    () => pagesOf((cursor) => get('/v1/audit/log', { query: { ...query, cursor } })),
    plays ? ['result'] : [id, ...related],
  );
  const nameOf = ({ kind, streamId, subject }: Schemas['ToldEventView']) => {
    const index = (plays ?? related).indexOf(streamId);
    if (index >= 0) return `${capitalised(kind)} ${index + 1}`;
    return plays ? `A ${kind} of ${subject}` : `A replaced ${kind}`;
  };
  return (
    <Card title="Corrections" aside={<a href={`/audit?contest=${id}`}>Full log</a>}>
      <Loaded asked={asked}>
        {({ items: mends }) =>
          mends.length === 0 ? (
            <p class="hint">Nothing has been undone or corrected.</p>
          ) : (
            <ol class="corrections">
              {(plays ? withoutEchoes(mends, id) : mends).map((event) => (
                <li key={event.position}>
                  <p>
                    {(plays ? PAGES[event.kind] : event.kind === 'frame') && event.streamId !== id && (
                      <>
                        <a href={`/${PAGES[event.kind] ?? ''}/${event.streamId}`}>{nameOf(event)}</a>:{' '}
                      </>
                    )}
                    {event.text}
                    {event.reason && <q>{event.reason}</q>}
                  </p>
                  <BeforeAndAfter {...event} />
                  <p class="hint">
                    {recorderOf(event)} · {moment(event.recordedAt)}
                    {page && event.streamId === id && (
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
