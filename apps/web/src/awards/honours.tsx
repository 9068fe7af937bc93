import type { Schemas } from '../api/types';
import { capitalised, figure, percent, twoPlaces } from '../widgets/wording';

const SHOWN: Partial<Record<string, (value: number) => string>> = {
  'highest-average': twoPlaces,
  'most-improved': (rise) => `+${twoPlaces(rise)}`,
  'best-win-rate': percent,
};

/** An honours board for each sport. An award that this page has never heard of is shown like the rest. */
export function Honours({ awards, notQualified }: Schemas['AwardsView']) {
  const sports = [...new Set(awards.map(({ sport }) => sport))];
  return (
    <div class="honours-boards">
      {sports.map((sport) => {
        const short = notQualified.filter((player) => player.sport === sport);
        return (
          <section key={sport} class={`honours ${sport}`} aria-label={`${capitalised(sport)} awards`}>
            <h2>{capitalised(sport)}</h2>
            <dl>
              {awards
                .filter((award) => award.sport === sport)
                .map(({ award, winners, winnerIds, value }) => (
                  <div key={award}>
                    <dt>{capitalised(award.replaceAll('-', ' '))}</dt>
                    <dd class="winners">
                      {winners.map((name, index) => (
                        <a key={index} href={`/players/${winnerIds[index] ?? ''}`}>
                          {name}
                        </a>
                      ))}
                    </dd>
                    <dd class="value">{(SHOWN[award] ?? figure)(value)}</dd>
                  </div>
                ))}
            </dl>
            {short.length > 0 && (
              <p>
                Played too little to qualify:{' '}
                {short.map(({ name, played, needed }) => `${name} (${played} of ${needed})`).join(', ')}.
              </p>
            )}
          </section>
        );
      })}
    </div>
  );
}
