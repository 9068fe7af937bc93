import { Scorebook } from '../support/scorebook';

it('counts singles and games against each opponent, through a merge and without void play', async () => {
  const book = await Scorebook.serving();
  try {
    const match = (players: string[], result: object) =>
      book.send('RecordMatchResult', { players, ...result });
    await match(['Ann', 'Bob'], { framesWon: [3, 1] });
    await match(['Robert', 'Ann'], { frames: '70-20; 20-70' });
    await match(['Ann', 'Bob'], { framesWon: [0, 2], partners: ['Cy', 'Dee'] });
    const voided = await match(['Ann', 'Bob'], { frames: '10-80' });
    await book.send('VoidMatch', { matchId: voided.match.id, reason: 'A friendly' });
    await book.send('RecordGameResult', { players: ['Ann', 'Bob', 'Cy'], scores: [150, 180, 150] });
    await book.send('MergePlayers', { from: 'Robert', into: 'Bob' });

    const tally = (won: number, drawn: number, lost: number) => ({ won, drawn, lost });
    expect((await book.get('/v1/players/Ann/head-to-head')).items).toMatchObject([
      { name: 'Bob', matches: tally(1, 1, 0), frames: tally(4, 0, 2), games: tally(0, 0, 1) },
      { name: 'Cy', matches: null, frames: null, games: tally(0, 1, 0) },
    ]);
  } finally {
    await book.stop();
  }
});
