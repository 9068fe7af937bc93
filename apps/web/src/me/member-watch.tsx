import { useLocation } from 'preact-iso/router';
import { useEffect } from 'preact/hooks';
import { allUnsent } from '../agreement/unsent';
import { useCountInMenu } from '../shell/menu-count';
import { cardsToAnswer } from './own-cards';
import { useOverview } from './use-overview';

/** The scripts that a card takes, fetched while there is a signal. */
const fetchAhead = () =>
  Promise.allSettled([
    import('./me-page'),
    import('../fixtures/fixture-page'),
    import('../fixtures/bowling-side'),
    import('../league-cards/card-page'),
    import('../agreement/agreement-part'),
    import('../taps/outbox'),
    import('../api/plain-words'),
  ]);

/** On every page of a member's: keeps their pocket and their count fresh, and tells of what is not sent yet. */
export function MemberWatch({ playerId }: { playerId: string }) {
  const { path } = useLocation();
  const { answer: overview } = useOverview(playerId);
  const isCaptain = overview?.entries.some(({ captain }) => captain);
  useCountInMenu(overview && cardsToAnswer(overview).length);
  useEffect(() => void (isCaptain && fetchAhead()), [isCaptain]);
  return (
    <>
      {allUnsent().map(
        ({ page, label, refusal }) =>
          page !== path && (
            <p key={page} class="banner">
              <a href={page}>Your {label}</a> {refusal ? 'was not taken.' : 'waits for a signal.'}
            </p>
          ),
      )}
    </>
  );
}
