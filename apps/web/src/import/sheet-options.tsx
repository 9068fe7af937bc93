import { useId } from 'preact/hooks';
import { Field, Select } from '../widgets/field';
import { PlayerOptions } from '../widgets/player-field';
import { type Dropped, retry } from './tray';

/** What a sheet may leave unsaid. Each change gives it another dry run. */
export function SheetOptions({ dropped, isSnooker }: { dropped: Dropped; isSnooker: boolean }) {
  const { attempt, reading } = dropped;
  const players = useId();
  const has = (role: string) => reading?.columns.some((column) => column.role === role);
  const setting = (name: 'dateOrder' | 'scores' | 'player' | 'lane') => ({
    onChange: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      retry(dropped, { [name]: value.trim() || undefined }),
  });
  const { dateOrder = '', scores = '', player, lane } = attempt.options;
  return (
    <>
      <Select label="Dates like 03/04/2024" value={dateOrder} {...setting('dateOrder')}>
        <option value="">Work it out</option>
        <option value="dmy">Day first</option>
        <option value="mdy">Month first</option>
      </Select>
      {isSnooker && (
        <Select label="A lone pair like 3-1" value={scores} {...setting('scores')}>
          <option value="">Work it out</option>
          <option value="frames">Frames won</option>
          <option value="points">One frame's points</option>
        </Select>
      )}
      {attempt.kind === 'scores' && (player !== undefined || !has('player')) && (
        <>
          <Field
            label="Whose games, if no column says"
            list={players}
            defaultValue={player}
            {...setting('player')}
          />
          <PlayerOptions id={players} most={500} />
        </>
      )}
      {attempt.kind === 'scores' && (lane !== undefined || !has('lane')) && (
        <Field label="Lane, if known" maxLength={20} defaultValue={lane} {...setting('lane')} />
      )}
    </>
  );
}
