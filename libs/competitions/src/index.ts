export * from './competitions.module';
export * from './queries/competition.view';
export { GetCompetition } from './queries/competitions';
export * from './queries/fixture.view';
export { ListFixtures } from './queries/fixtures';
export * from './queries/sheets';
export { GetStandings } from './queries/standings';
export * from './queries/tables.view';
