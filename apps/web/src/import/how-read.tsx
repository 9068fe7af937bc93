import type { Competition } from '../competitions/competition';
import { Select } from '../widgets/field';
import { KINDS, type Kind, type Reading } from './attempt';
import { ColumnRoles } from './column-roles';
import { RowFilter, ShapeSelect, TabsRead } from './league-options';
import { ROLES } from './roles';
import { SheetOptions } from './sheet-options';
import { type Dropped, retry } from './tray';

const isUnreadTeam = ({ heading, role }: Reading['columns'][number]) =>
  role === 'ignore' && /team/i.test(heading);

/** What a file is taken for, and what each of its columns is. Each change reads it again. */
export function HowRead({ dropped, league }: { dropped: Dropped; league?: Competition }) {
  const { attempt, reading, reply } = dropped;
  const { kind } = attempt;
  const tabs = reply?.imported && 'tabs' in reply.imported ? reply.imported.tabs : [];
  const roles = kind === 'league' ? league && ROLES[league.sport] : kind !== 'game' && ROLES[kind];
  return (
    <>
      <div class="fields how-read">
        {league ? (
          <ShapeSelect dropped={dropped} sport={league.sport} />
        ) : (
          <Select
            label="Read it as"
            value={kind}
            onChange={({ currentTarget }) =>
              retry(dropped, { columns: undefined }, { kind: currentTarget.value as Kind })
            }
          >
            {Object.entries(KINDS).map(([each, name]) => (
              <option key={each} value={each}>
                {name}
              </option>
            ))}
          </Select>
        )}
        {kind !== 'game' && (
          <SheetOptions dropped={dropped} isSnooker={kind === 'results' || league?.sport === 'snooker'} />
        )}
      </div>
      {!league && reading?.columns.some(isUnreadTeam) && (
        <p class="notice">
          <strong>Teams are not read here, so this play would count in no table.</strong> To move a league in,
          open or make its <a href="/competitions">competition</a>, and drop the sheet on Spreadsheet there.
        </p>
      )}
      <TabsRead tabs={tabs} />
      {reading && roles && tabs.length < 2 && (
        <ColumnRoles dropped={dropped} roles={roles} reading={reading} />
      )}
      {league && <RowFilter dropped={dropped} />}
    </>
  );
}
