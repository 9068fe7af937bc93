import { Card } from '../widgets/card';
import type { Drawn } from './competition';
import { PlayerFigures } from './tables/player-figures';
import { TableDownloads } from './tables/table-downloads';
import { TeamFigures } from './tables/team-figures';

export const FiguresView = (drawn: Drawn) => (
  <>
    <Card title="Players" aside={<TableDownloads competition={drawn.competition} table="players" />}>
      <PlayerFigures {...drawn} />
    </Card>
    {drawn.competition.format === 'league' && (
      <Card title={drawn.competition.entrants.some(({ named }) => named) ? 'Teams' : 'Totals'}>
        <TeamFigures {...drawn} />
      </Card>
    )}
  </>
);
