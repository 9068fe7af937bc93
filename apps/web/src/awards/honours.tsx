import type { ComponentChildren } from 'preact';
import type { Schemas } from '../api/types';
import { capitalised } from '../widgets/wording';
import { monthOf, valueOf } from './figures';
import './awards.css';

export interface Honour {
  title: string;
  winners: { name: string; href: string }[];
  value?: string;
}

export const honourOf = (award: Schemas['AwardView'], heading = award.title): Honour => ({
  title: [heading, monthOf(award)].filter(Boolean).join(' · '),
  winners: award.winners.map((name, index) => ({ name, href: `/players/${award.winnerIds[index] ?? ''}` })),
  value: valueOf(award),
});

interface BoardProps {
  title: string;
  label?: string;
  sport: string;
  honours: Honour[];
  children?: ComponentChildren;
}

export const HonoursBoard = ({ title, label = title, sport, honours, children }: BoardProps) => (
  <section class={`honours ${sport}`} aria-label={label}>
    <h2>{title}</h2>
    <dl>
      {honours.map(({ title, winners, value }, index) => (
        <div key={index}>
          <dt>{title}</dt>
          <dd class="winners">
            {winners.map(({ name, href }) => (
              <a key={href} href={href}>
                {name}
              </a>
            ))}
          </dd>
          {value && <dd class="value">{value}</dd>}
        </div>
      ))}
    </dl>
    {children}
  </section>
);

/** A board for each sport. */
export const AwardBoards = ({ awards, notQualified }: Schemas['AwardsView']) => (
  <>
    {[...new Set(awards.map(({ sport }) => sport))].map((sport) => {
      const short = notQualified.filter((player) => player.sport === sport);
      return (
        <HonoursBoard
          key={sport}
          title={capitalised(sport)}
          label={`${capitalised(sport)} awards`}
          sport={sport}
          honours={awards.filter((award) => award.sport === sport).map((award) => honourOf(award))}
        >
          {short.length > 0 && <NotQualified players={short} />}
        </HonoursBoard>
      );
    })}
  </>
);

const MOST_NAMED = 5;

/** In a large club they would crowd out the winners. */
function NotQualified({ players }: { players: Schemas['AwardsView']['notQualified'] }) {
  const names = players.map(({ name, played, needed }) => `${name} (${played} of ${needed})`).join(', ');
  const inFull = `Played too little to qualify: ${names}.`;
  if (players.length <= MOST_NAMED) return <p>{inFull}</p>;
  return (
    <>
      <details class="unprinted">
        <summary>{players.length} played too little to qualify</summary>
        <p>{names}.</p>
      </details>
      <p class="only-printed">{inFull}</p>
    </>
  );
}
