import { SIDE_NAMES, type Side, forEachSide, sum } from '@competitions/sides';
import type { ComponentChildren } from 'preact';
import type { Fixture } from '../competitions/competition';
import { earnedInWords } from '../competitions/explanations/earned';
import { dashed } from '../competitions/fixture-list';
import { sideNamesOf } from '../competitions/rounds';
import { useMarks } from '../league-cards/differences';
import { Tally } from '../league-cards/tally';
import { type Submitted, type WrittenCard, factsOn, framesOn } from '../league-cards/written-card';
import { capitalised, counted, figure } from '../widgets/wording';

interface Props {
  fixture: Fixture;
  sent: Submitted;
  /** Its card, with every match written out. */
  card: WrittenCard;
}

function Marked({ fact, children }: { fact: string; children: ComponentChildren }) {
  return useMarks()(fact) ? <mark>{children}</mark> : <>{children}</>;
}

/** A captain's card to read, under what it would give. */
export function CardSheet(props: Props) {
  const { fixture, sent, card } = props;
  const names = sideNamesOf(fixture);
  const { 'The date': date, 'The lane': lane } = factsOn(card);
  return (
    <>
      <Tally fixture={fixture} {...sent} />
      {card.matches ? (
        <Matches {...props} />
      ) : (
        forEachSide((side) => fixture[SIDE_NAMES[side]] && <Bowlers key={side} {...props} side={side} />)
      )}
      <ul class="hint">
        <li>
          <Marked fact="The date">{date && `Played on ${date}. `}</Marked>
          <Marked fact="The lane">{lane && `Lane ${lane}.`}</Marked>
        </li>
        {sent.points.map(
          (points, side) =>
            !fixture.from &&
            earnedInWords(sent.earned, side) && (
              <li key={side}>
                {names[side]}, {counted(points, 'point')}: {earnedInWords(sent.earned, side)}.
              </li>
            ),
        )}
      </ul>
    </>
  );
}

function Matches({ sent, card }: Props) {
  const facts = factsOn(card);
  const said = (fact: string) => <Marked fact={fact}>{facts[fact]}</Marked>;
  return (
    <ol class="sheet-matches">
      {card.matches?.map((match, index) => {
        const title = `Match ${index + 1}`;
        const [home, away] = SIDE_NAMES.map((side) => (
          <span key={side}>
            {said(`${title}, ${side}`)}{' '}
            {facts[`${title}, ${side} breaks`] && <small>Breaks {said(`${title}, ${side} breaks`)}</small>}
          </span>
        ));
        return (
          <li key={index}>
            {home}{' '}
            <b>
              <Marked fact={`${title}, frames won`}>{dashed(sent.scores[index] ?? [])}</Marked>
            </b>{' '}
            {away}{' '}
            <p>
              {framesOn(match).map((_, frame) => (
                <span key={frame}>{said(`${title}, frame ${frame + 1}`)} </span>
              ))}
            </p>
          </li>
        );
      })}
    </ol>
  );
}

function Bowlers({ fixture, sent, card, side }: Props & { side: Side }) {
  const totals = sent.scores.map((pair) => pair[side] ?? 0);
  return (
    <table class="figures bowling-side sheet-bowlers">
      <thead>
        <tr>
          <th scope="col" class="words">
            {sideNamesOf(fixture)[side]}
          </th>
          {totals.map((_, game) => (
            <th key={game} scope="col">
              G{game + 1}
            </th>
          ))}
          <th scope="col">All</th>
        </tr>
      </thead>
      <tbody>
        {card[SIDE_NAMES[side]]?.map(({ player, scores }, place) => (
          <tr key={place}>
            <th scope="row" class="words">
              <Marked fact={`${capitalised(SIDE_NAMES[side])} bowler ${place + 1}`}>{player}</Marked>
            </th>
            {scores.map((score, game) => (
              <td key={game}>
                <Marked fact={`${player}, game ${game + 1}`}>{score ?? '–'}</Marked>
              </td>
            ))}
            <td>{figure(sum(scores.filter((score) => typeof score === 'number')))}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" class="words">
            Total <small>with any handicaps, blinds and vacancies</small>
          </th>
          {[...totals, sum(totals)].map((total, game) => (
            <td key={game}>{figure(total)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
