import { useQuery } from '../../live/use-answer';
import { ordinal } from '../../widgets/wording';
import { type Entrant, pageOf } from '../competition';
import { homeInWords } from './home-fields';

/** Its home, and how it came to be entered. */
export const EntrantNotes = ({ entrant }: { entrant: Entrant }) => (
  <>
    {homeInWords(entrant) && <p class="hint">{homeInWords(entrant)}</p>}
    {entrant.from && <Origin {...entrant.from} />}
  </>
);

function Origin({ competitionId: id, position, part, holds }: NonNullable<Entrant['from']>) {
  const { answer: source } = useQuery('/v1/competitions/{id}', { path: { id } }, [id]);
  return source ? (
    <p class="hint">
      {position === null ? 'From' : `${ordinal(position)} in`}{' '}
      <a href={pageOf(source, part ? { part } : {})}>{[source.name, part].filter(Boolean).join(', ')}</a>
      {!holds && <strong class="caution">, until a later change there</strong>}
    </p>
  ) : null;
}
