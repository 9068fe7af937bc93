import { ReportDownloads } from '../awards/report-downloads';
import { AwardBoards, type Honour, HonoursBoard } from '../awards/honours';
import { useQuery } from '../live/use-answer';
import { isEmbedded } from '../shell/embedding';
import { Loaded } from '../widgets/loaded';
import { figure, positionInWords } from '../widgets/wording';
import { type Competition, type Drawn, type Fixture, pageOf } from './competition';
import { roundsOf } from './rounds';
import { useCompetitors } from './tables/competitors';
import { type Standing, useStandings } from './tables/standings';

const PLACES = [1, 2, 3];

const named = (competition: Competition, { id, name }: { id: string; name: string }) => ({
  name,
  href: pageOf(competition, { view: 'fixtures', entrant: id }),
});

function placesInLeague(competition: Competition, table: Standing[]): Honour[] {
  return PLACES.map((place) => {
    const rows = table.filter(({ position, played }) => position === place && played > 0);
    return {
      title: positionInWords(place, rows.length > 1),
      winners: rows.map(({ entrantId: id, name }) => named(competition, { id, name })),
      value: `${figure(rows[0]?.points)} pts`,
    };
  });
}

function placesInCup({ competition, fixtures }: Drawn): Honour[] {
  const [final = [], semiFinals = []] = roundsOf(fixtures)
    .map((round) => round.fixtures.filter(({ winnerId }) => winnerId))
    .reverse();
  const sidesThat = (won: boolean, ties: Fixture[]) =>
    ties.flatMap(({ home, away, winnerId }) =>
      [home, away].flatMap((side) =>
        side && (side.id === winnerId) === won ? named(competition, side) : [],
      ),
    );
  return [
    { title: 'Winner', winners: sidesThat(true, final) },
    { title: 'Runner-up', winners: sidesThat(false, final) },
    { title: 'Semi-finalists', winners: sidesThat(false, semiFinals) },
  ];
}

/** The reports know no handicaps, so these come from the competition's own figures. */
function useHandicapHighs({ id, sport, rules }: Competition): Honour[] {
  const bowlers = useCompetitors(id).answer?.items ?? [];
  if (sport !== 'bowling' || !rules.handicap) return [];
  return (['highHandicapGame', 'highHandicapSeries'] as const).map((high) => {
    const best = Math.max(...bowlers.map((bowler) => bowler[high] ?? 0));
    return {
      title: `Highest ${high === 'highHandicapGame' ? 'game' : 'series'} with handicap`,
      winners: bowlers
        .filter((bowler) => bowler[high] === best)
        .map(({ name, playerId }) => ({ name, href: `/players/${playerId}` })),
      value: figure(best),
    };
  });
}

export function PrizeList(drawn: Drawn) {
  const { competition } = drawn;
  const { id, name, sport, format, status } = competition;
  const asked = useQuery('/v1/reports/awards', { query: { competition: id } }, ['result']);
  const table = useStandings(id).answer?.items ?? [];
  const places = format === 'league' ? placesInLeague(competition, table) : placesInCup(drawn);
  const ofParts = competition.parts.map(({ name: title, winner, winnerId: id }) => ({
    title,
    winners: winner && id ? [named(competition, { id, name: winner })] : [],
  }));
  const honours = [...places, ...ofParts, ...useHandicapHighs(competition)].filter(
    ({ winners }) => winners.length > 0,
  );
  return (
    <Loaded asked={asked}>
      {(awards) =>
        honours.length + awards.awards.length === 0 ? (
          <p class="card empty">Nothing has been won yet.</p>
        ) : (
          <>
            {status === 'open' && <p class="notice">As things stand: the competition is still open.</p>}
            <div class="honours-boards">
              {honours.length > 0 && <HonoursBoard title="Prize list" sport={sport} honours={honours} />}
              <AwardBoards {...awards} />
            </div>
            {!isEmbedded && (
              <div class="row unprinted">
                <button class="button primary small" onClick={() => print()}>
                  Print
                </button>
                <ReportDownloads report="awards" period={{ competition: id }} name={name} />
              </div>
            )}
          </>
        )
      }
    </Loaded>
  );
}
