import { useLocation } from 'preact-iso/router';
import { useState } from 'preact/hooks';
import { v4 as newId } from 'uuid';
import type { Press } from '../../api/commands';
import { Field, Select } from '../../widgets/field';
import { type Entered, Form } from '../../widgets/form';
import { counted } from '../../widgets/wording';
import { type Competition, pageOf } from '../competition';
import { originsOf } from './onward';
import { useCompetitions } from './other-competitions';
import { type Qualifier, Qualifiers } from './qualifiers';

/** A roll-off, the winners of the halves, or a knockout after groups: all are ticked off one table or several. */
export function PlayOff({ competition }: { competition: Competition }) {
  const { route } = useLocation();
  const { sport, rules, seasonId } = competition;
  const [competitionId] = useState(() => newId());
  const others = useCompetitions(sport).filter(
    ({ id, format }) => id !== competition.id && format === 'league',
  );
  const [seeded, setSeeded] = useState<Qualifier[]>([]);

  async function create(entered: Entered, press: Press) {
    if (seeded.length < 2) throw new Error('Tick at least two who take part.');
    const format = entered.text('format') === 'league' ? 'league' : 'knockout';
    const origins = await originsOf(seeded, press);
    await press.sendTogether([
      {
        type: 'CreateCompetition',
        competitionId,
        name: entered.text('name'),
        sport,
        format,
        season: seasonId ?? undefined,
        rules: { ...rules, parts: [] },
      },
      ...origins.map((from, place) => ({
        type: 'AddEntrant' as const,
        competitionId,
        from,
        seed: format === 'knockout' ? place + 1 : undefined,
      })),
      { type: 'DrawFixtures', competitionId, firstDate: entered.given('date') },
    ]);
    route(pageOf({ id: competitionId }));
  }
  return (
    <Form action="Make the play-off" onSubmit={create}>
      <Qualifiers from={[competition, ...others]} ticked={seeded} onChange={setSeeded} />
      <p class="notice" role="status">
        {seeded.length > 0
          ? `${counted(seeded.length, 'entrant')}, seeded in this order: ${seeded.map(({ name }) => name).join(', ')}.`
          : 'Tick those who take part, from one table or several.'}
      </p>
      <Field
        label="Name"
        name="name"
        required
        maxLength={100}
        defaultValue={`${competition.name.slice(0, 90)} play-off`}
      />
      <div class="fields">
        <Select label="Played as" name="format">
          <option value="knockout">A knockout</option>
          <option value="league">A round robin</option>
        </Select>
        <Field label="First date" name="date" type="date" />
      </div>
      <p class="hint">It has this league's rules. Rosters, homes, averages and handicaps come along.</p>
    </Form>
  );
}
