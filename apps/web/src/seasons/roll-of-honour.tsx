import { get, pagesOf } from '../api/queries';
import type { Schemas } from '../api/types';
import { type Honour, HonoursBoard, honourOf } from '../awards/honours';
import { pageOf } from '../competitions/competition';
import { useAnswer } from '../live/use-answer';
import { Loaded } from '../widgets/loaded';
import { capitalised } from '../widgets/wording';

interface Board {
  title: string;
  sport: string;
  honours: Honour[];
}

/** A board for each sport's leagues and cups, and one for each award, with the latest winners first. */
function boardsOf(seasons: Schemas['SeasonView'][], competitions: Schemas['CompetitionView'][]): Board[] {
  const boards = new Map<string, Board>();
  const enter = (key: string, title: string, sport: string, honour: Honour) =>
    boards.set(key, {
      title,
      sport,
      ...boards.get(key),
      honours: [...(boards.get(key)?.honours ?? []), honour],
    });
  for (const { id, name, sport, season, winner } of competitions)
    if (winner)
      enter(sport, 'Leagues and cups', sport, {
        title: [name, season].filter(Boolean).join(' · '),
        winners: [{ name: winner, href: pageOf({ id }, { view: 'prizes' }) }],
      });
  for (const season of seasons)
    for (const award of season.awards ?? [])
      enter(`${award.sport} ${award.award}`, award.title, award.sport, honourOf(award, season.name));
  return [...boards.values()];
}

async function getBoards(): Promise<Board[]> {
  const [seasons, competitions] = await Promise.all([
    get('/v1/seasons'),
    pagesOf((cursor) => get('/v1/competitions', { query: { cursor } })),
  ]);
  return boardsOf(seasons.items, competitions.items);
}

export function RollOfHonour() {
  return (
    <Loaded asked={useAnswer(['roll of honour'], getBoards, ['result'])}>
      {(boards) =>
        boards.length === 0 ? (
          <p class="card empty">Winners are entered here when a season or a competition is closed.</p>
        ) : (
          [...new Set(boards.map(({ sport }) => sport))].map((sport) => (
            <section key={sport} class="stack roll">
              <h2>{capitalised(sport)}</h2>
              <div class="honours-boards">
                {boards
                  .filter((board) => board.sport === sport)
                  .map((board, index) => (
                    <HonoursBoard key={index} {...board} label={`${capitalised(sport)}: ${board.title}`} />
                  ))}
              </div>
            </section>
          ))
        )
      }
    </Loaded>
  );
}
