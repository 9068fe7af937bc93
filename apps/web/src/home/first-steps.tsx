import { mayScore } from '../session/caller';
import { Page } from '../shell/page';

const STEPS = [
  ['/start?kind=frame', 'Score a frame', 'Name two players, then tap the balls as they drop.'],
  ['/start?kind=game', 'Bowl a game', 'Name the players, then tap the pins of each roll.'],
  ['/import', 'Import your results', "Drop the lane system's game files, or a league's result sheet."],
] as const;

export function FirstSteps() {
  return (
    <Page
      title="Welcome to Scorebook"
      lead="Nothing has been played yet. Players are added as they are named, so there is nothing to set up."
    >
      {mayScore() ? (
        <ul class="first-steps">
          {STEPS.map(([href, title, how]) => (
            <li key={href}>
              <a class="card stack" href={href}>
                <h2>{title}</h2>
                <p>{how}</p>
              </a>
            </li>
          ))}
        </ul>
      ) : (
        <p class="card">
          Scores will appear here as they are recorded. To record the first,{' '}
          <a href="/sign-in">sign in with a scorer's key</a>.
        </p>
      )}
      {mayScore() && (
        <p class="hint">
          Only looking? <code>scorebook demo</code> fills an empty book with a made-up club. Nothing can be
          deleted, so give it a data folder of its own, as the README shows.
        </p>
      )}
    </Page>
  );
}
