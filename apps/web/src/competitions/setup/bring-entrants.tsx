import { useState } from 'preact/hooks';
import type { Press } from '../../api/commands';
import { DialogButton } from '../../widgets/dialog';
import { Tick } from '../../widgets/field';
import { type Entered, Form } from '../../widgets/form';
import { counted } from '../../widgets/wording';
import type { Competition } from '../competition';
import { originsOf } from './onward';
import { useCompetitions } from './other-competitions';
import { type Qualifier, Qualifiers } from './qualifiers';

export const BringEntrants = ({ competition }: { competition: Competition }) => (
  <DialogButton label="From another competition…" title="Entrants from another competition">
    {(close) => <BringForm competition={competition} onDone={close} />}
  </DialogButton>
);

function BringForm({ competition, onDone }: { competition: Competition; onDone: () => void }) {
  // As it was opened: after a lost answer, its newest entrants may be this form's own.
  const [{ id: competitionId, sport, format, entrants }] = useState(competition);
  const [ticked, setTicked] = useState<Qualifier[]>([]);
  const all = useCompetitions(sport);
  const others = all.filter((other) => other.id !== competitionId && other.entrants.length > 0);
  const firstSeed = Math.max(0, ...entrants.map(({ seed }) => seed ?? 0)) + 1;

  async function bring(entered: Entered, press: Press) {
    if (ticked.length === 0) throw new Error('Tick at least one to enter.');
    const origins = await originsOf(ticked, press);
    await press.sendTogether(
      origins.map((from, place) => ({
        type: 'AddEntrant',
        competitionId,
        from,
        seed: entered.ticked('seeded') ? firstSeed + place : undefined,
      })),
    );
  }
  if (all.length === 0) return <p class="loading">Loading…</p>;
  if (others.length === 0) return <p>No other {sport} competition has entrants.</p>;
  return (
    <Form action="Bring them in" onSubmit={bring} onDone={onDone}>
      <Qualifiers
        from={others}
        ticked={ticked}
        onChange={setTicked}
        except={entrants.map(({ name }) => name)}
      />
      <p class="notice" role="status">
        {ticked.length > 0
          ? `${counted(ticked.length, 'entrant')}: ${ticked.map(({ name }) => name).join(', ')}.`
          : 'Tick those to enter, from one table or several.'}
      </p>
      {format === 'knockout' && <Tick label={`Seed them in that order, from ${firstSeed}`} name="seeded" />}
      <p class="hint">Rosters, captains, homes, averages and handicaps come along.</p>
    </Form>
  );
}
