import { competitionAggregate } from './competition/competition';
import { fixtureAggregate } from './fixture/fixture';
import { DEFAULT_RULES, rulesWith } from './rules';
import { resultPositions } from './scoring/result-positions';
import { scoreFixtures } from './scoring/score-fixtures';
import { standingsOf } from './tables/standings';

/** A competition kept in memory, in which every player and entrant has their name for an id. */
export class Season {
  competition;
  sheets = [];
  merged = {};
  position = 0;

  constructor(sport, rules = {}, rosters = { Owls: [], Hares: [] }, format = 'league') {
    const particulars = {
      name: 'Test',
      seasonId: null,
      format,
      rules: rulesWith(DEFAULT_RULES[sport], rules),
    };
    this.tell('CompetitionCreated', particulars);
    for (const [name, playerIds] of Object.entries(rosters))
      this.tell('EntrantAdded', { entrantId: name, name, playerIds, seed: null });
  }

  tell(type, data) {
    this.competition = competitionAggregate.evolve(this.competition, { type, data }, this.stamp());
    return this;
  }

  fixture(home, away, scheduledFor = null, more = {}) {
    const sheet = { id: `f${this.sheets.length + 1}`, version: 0, state: undefined, results: {} };
    this.sheets.push(sheet);
    const schedule = {
      competitionId: 'c',
      round: null,
      scheduledFor,
      entrantIds: [home, away],
      from: null,
      bestOf: null,
    };
    return this.append(sheet, 'FixtureScheduled', { ...schedule, ...more });
  }

  append(sheet, type, data = {}) {
    const event = { type, data: { between: sheet.state?.entrantIds, ...data } };
    sheet.state = fixtureAggregate.evolve(sheet.state, event, this.stamp());
    return sheet;
  }

  /** Each side is `{ Ann: [150, 'blind', null] }`. */
  bowl(sheet, home, away = {}, averages = {}) {
    const plays = Object.values({ ...home, ...away })[0].map((_, game) => {
      const lines = (side) => Object.entries(side).filter(([, scores]) => scores[game] !== null);
      const places = (side) =>
        lines(side).map(([playerId, scores]) => ({
          playerId,
          ...(scores[game] === 'blind' && { blind: true }),
        }));
      const bowlers = lines({ ...home, ...away })
        .filter(([, scores]) => scores[game] !== 'blind')
        .map(([playerId, scores]) => ({ playerId, score: scores[game], withdrawn: false }));
      return { ...this.finished(sheet, { bowlers }), home: places(home), away: places(away) };
    });
    const stated = Object.entries(averages).map(([playerId, average]) => ({ playerId, average }));
    return this.append(sheet, 'CardRecorded', { plays, averages: stated, replace: false });
  }

  /** A side is a player, or a pair as `'Ann+Bob'`. Breaks are `{ Ann: [54] }`. */
  match(sheet, home, away, framesWon, made = {}) {
    const sides = [home.split('+'), away.split('+')];
    const breaks = Object.entries(made).map(([playerId, points]) => ({ playerId, points }));
    const [homePlaces, awayPlaces] = sides.map((side) => side.map((playerId) => ({ playerId })));
    const play = this.finished(sheet, { sides, handicaps: [0, 0], totals: null, framesWon, breaks });
    return this.card(sheet, { ...play, home: homePlaces, away: awayPlaces });
  }

  forfeit(sheet, forfeitedBy) {
    return this.card(sheet, { playId: `p${this.position}`, playedOn: '2024-01-01', forfeitedBy });
  }

  /** A whole fixture of one match between single entrants. */
  meet(home, away, framesWon, breaks = {}, date = null) {
    return this.match(this.fixture(home, away, date), home, away, framesWon, breaks);
  }

  /** Changes the result of a fixture's nth match or game, from 0. */
  mend(sheet, index, change) {
    const result = sheet.results[sheet.state.plays[index].playId];
    change(result);
    result.resultPosition = this.stamp().position;
  }

  get facts() {
    return { competition: this.competition, sheets: this.sheets, who: (id) => this.merged[id] ?? id };
  }

  get fixtures() {
    return scoreFixtures(this.facts);
  }

  get positions() {
    return Object.fromEntries(resultPositions(this.facts, this.fixtures));
  }

  scored(sheet) {
    return this.fixtures.find(({ id }) => id === sheet.id);
  }

  table(to) {
    return standingsOf(this.competition, this.fixtures, { to });
  }

  private card(sheet, play) {
    return this.append(sheet, 'CardRecorded', { plays: [play], averages: [], replace: false });
  }

  private finished(sheet, result) {
    const { position } = this.stamp();
    const play = { playId: `p${position}`, playedOn: sheet.state.scheduledFor ?? '2024-01-01' };
    sheet.results[play.playId] = {
      status: 'finished',
      playedOn: play.playedOn,
      resultPosition: position,
      ...result,
    };
    return play;
  }

  private stamp() {
    return { position: ++this.position, occurredAt: '', recordedAt: '', recordedBy: '' };
  }
}

export const singles = (names) => Object.fromEntries([...names].map((name) => [name, [name]]));

export const namedById = (id) => ({ id, name: id });

export const refusal = (code) => expect.objectContaining({ code });
