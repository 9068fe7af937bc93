import { isAdmin, mayScore } from '../session/caller';
import { Page } from '../shell/page';

const IMPORT = [
  '/import',
  'Import your results',
  "Drop the club's spreadsheets, or the lane system's game files.",
];

const FOR_AN_ADMIN = [
  IMPORT,
  [
    '/competitions',
    'Set up a league or cup',
    'Pick a preset, enter the teams, and Scorebook makes the draw.',
  ],
  ['/admin', 'Sign a tablet in', 'Make a key for each table or lane, and scan its code.'],
];

const FOR_A_SCORER = [
  ['/start?kind=frame', 'Score a frame', 'Name two players, then tap the balls as they drop.'],
  ['/start?kind=game', 'Bowl a game', 'Name the players, then tap the pins of each roll.'],
  IMPORT,
];

export function FirstSteps() {
  return (
    <Page
      title="Welcome to Scorebook"
      lead="Nothing has been played yet. Players are added as they are named, so you can start anywhere."
    >
      {mayScore() ? (
        <ul class="first-steps">
          {(isAdmin() ? FOR_AN_ADMIN : FOR_A_SCORER).map(([href, title, how]) => (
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
      {isAdmin() && (
        <p>
          Or go straight to play: <a href="/start?kind=frame">score a frame</a>,{' '}
          <a href="/start?kind=game">bowl a game</a> or <a href="/enter">enter results by hand</a>.
        </p>
      )}
      {isAdmin() && (
        <p class="hint">
          Only looking? <code>scorebook demo</code> fills an empty book with a made-up club. Nothing can be
          deleted, so give it a data folder of its own, as the README shows.
        </p>
      )}
    </Page>
  );
}
