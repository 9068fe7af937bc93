import { freshId } from '@scorebook/event-store';
import type { Plan } from '@scorebook/imports';
import { faultsInNewName } from '@scorebook/players';
import { faultAt, placeOf } from '@scorebook/refusal';
import { agrees } from '../domain/comparison';
import { cardAt } from '../domain/game';
import { identityOf, nameOfGame } from '../domain/game-identity';
import { clashWith, lineInWords } from './notes';
import type { RecordedGame } from './recorded-game';
import { type Arrival, Revision, gameOfRow, newGame } from './revision';
import type { Claims, GameTerms, Home, WrittenGame, WrittenLine } from './written-game';

/** What is made of one written game, as its lines are gone through. */
interface Findings {
  written: WrittenGame;
  arrivals: Arrival[];
  changes: boolean;
  /** The recorded games that it clashes with, and those that it is to be warned about. */
  clashes: Set<RecordedGame>;
  warnings: Map<
    'game-corrected' | 'game-voided' | 'fouls-differ',
    { game: RecordedGame; line?: WrittenLine }
  >;
}

/** Turns written games whose lines have been placed into a plan's counts, steps, clashes and notes. */
export class GamePlanner {
  private readonly revisions = new Map<string, Revision>();
  private readonly mayReplace: boolean;
  private readonly takesBack: boolean;

  constructor(
    private readonly plan: Plan,
    private readonly terms: GameTerms,
    private readonly claims: Claims,
  ) {
    this.mayReplace = terms.reason !== undefined;
    this.takesBack = terms.takesBack?.includes('game-corrected') ?? false;
  }

  judge(written: WrittenGame): void {
    const { plan, terms } = this;
    const { own, lines, index: row } = written;
    const findings: Findings = {
      written,
      arrivals: [],
      changes: false,
      clashes: new Set(),
      warnings: new Map(),
    };
    this.checkNames(written);
    for (const line of lines) {
      if (line.home) plan.mark(line, this.judgeLine(line, line.home, findings));
      else findings.arrivals.push({ line });
    }
    const { arrivals } = findings;
    let id = own?.game.id ?? lines[0]?.home?.game.id ?? '';
    let isWritten = true;
    if (own) isWritten = this.judgeWhole(own, findings);
    else if (arrivals.length > 0) {
      id = written.row.newId ?? freshId();
      const isAsWritten = !plan.namesErased && lines.every(({ home }) => !home);
      plan.newPlay.push(
        isAsWritten
          ? gameOfRow(id, written.row, plan.entrants, terms)
          : newGame(id, written, arrivals, terms),
      );
    }
    for (const line of written.homeless) plan.mark(line, isWritten);

    const isNew = !own && arrivals.some(({ from }) => !from);
    plan.count(isNew ? 'imported' : findings.changes ? 'replaced' : 'unchanged', written.playedOn);
    plan.playIds[row] = id;
    for (const game of findings.clashes) plan.clashes.push(clashWith(game, written, terms));
    for (const [code, { game, line }] of findings.warnings)
      plan.notes.push({ code, row, part: line && lines.indexOf(line), playId: game.id });
  }

  private checkNames({ lines, own }: WrittenGame): void {
    const { plan } = this;
    const games = new Set([own?.game, ...lines.map(({ home }) => home?.game)]);
    const erased = [...games]
      .flatMap((game) => (game ? this.claims.leftIn(game).flatMap((seat) => game.bowlers[seat] ?? []) : []))
      .find((player) => player.erased);
    const seen = new Set<string>();
    for (const line of lines) {
      const { player, name } = line.entrant;
      if (!player) plan.faults.push(...faultsInNewName(name, line, this.terms));
      else if (seen.has(player.id))
        plan.faults.push({
          ...faultAt(line, `${player.name} is listed twice, under two of their names.`),
          player: player.name,
        });
      seen.add(line.playerId);
      if (player || !erased || (own && !this.mayReplace)) continue;
      const cause = `it has a new name, and the recorded game has ${erased.name}. If that is them, write "${erased.name}" as the name; if not, register the new player first.`;
      plan.clashes.push({ ...faultAt(line, cause), player: name, players: [erased.name] });
    }
  }

  /** Tells whether the line's own card is to be written. */
  private judgeLine(line: WrittenLine, { game, seat, moves, isRenamed }: Home, findings: Findings): boolean {
    const warn = (code: Parameters<Findings['warnings']['set']>[0]) =>
      findings.warnings.has(code) || findings.warnings.set(code, { game, line });
    if (game.state.voided) {
      warn('game-voided');
      return false;
    }
    const bowler = game.bowlers[seat];
    const standing = game.standingOf(line.playerId, line.card, seat);
    const isCorrected =
      standing === 'overruled'
        ? this.takesBack
        : this.mayReplace && standing !== 'same' && standing !== 'fuller';
    if (!isCorrected && standing === 'different') findings.clashes.add(game);
    if (!isCorrected && standing === 'fouled') warn('fouls-differ');
    if (!isCorrected && (standing === 'overruled' || standing === 'outdated')) warn('game-corrected');

    const isOwn = game.id === line.game.own?.game.id;
    const isAmended = !isRenamed && bowler?.id !== line.playerId;
    const renames =
      isRenamed === true || (isAmended && isOwn && this.takesBack && this.mayRename(line, game));
    const isRedated = !isOwn && !line.twin && game.state.playedOn !== line.game.playedOn;
    if ((isAmended && !renames) || isRedated) warn('game-corrected');
    const takesCard = isCorrected || standing === 'fuller';
    const isMoved = moves === true && !isRedated;
    if (!takesCard && !renames && !isMoved) return false;

    const [revision, recorded] = [this.revisionOf(game), cardAt(game.state, seat)];
    const card = takesCard ? line.card : recorded;
    if (isMoved) {
      revision.leaving.add(seat);
      findings.arrivals.push({
        line,
        from: { playerId: game.state.playerIds[seat] ?? '', card, overruled: game.overruledAt(seat) },
      });
    } else if (takesCard) (isCorrected ? revision.corrected : revision.fuller).set(seat, line);
    if (renames) revision.renamed.set(seat, line);
    const [name, written] = [bowler?.name ?? '', line.entrant.player?.name ?? line.entrant.name];
    const [from, to] = isMoved ? [` in ${nameOfGame(game.state)}`, ` in ${nameOfGame(line.game)}`] : ['', ''];
    this.change(
      findings,
      game,
      line,
      lineInWords(name, recorded) + from,
      lineInWords(renames ? written : name, card) + to,
    );
    return takesCard;
  }

  /** Not to someone who would then be in the game twice. */
  private mayRename({ playerId, game: { lines } }: WrittenLine, game: RecordedGame): boolean {
    const seat = game.seatFrom(game.state, playerId);
    return seat < 0 || lines.some(({ home }) => home?.game === game && home.seat === seat);
  }

  /** Its date, lane and bowlers. Tells whether the lines that the recorded game lacks are to be written. */
  private judgeWhole(
    { game, amendedFrom, relocates }: NonNullable<WrittenGame['own']>,
    findings: Findings,
  ): boolean {
    const { written, arrivals } = findings;
    const [first] = written.lines as [WrittenLine];
    const { state } = game;
    if (relocates === true || (amendedFrom === 'free' && this.takesBack)) {
      this.revisionOf(game).identity = identityOf(written);
      this.change(findings, game, first, nameOfGame(state), nameOfGame(written));
    } else if (amendedFrom) findings.warnings.set('game-corrected', { game });

    const left = this.claims.leftIn(game);
    // A leaver, or one who only moves from the night's scores to their lane, corrects nothing.
    const added = arrivals
      .filter(({ line, from }) => (from ? line.twin : line.score !== null))
      .map(({ line }) => line);
    const isReplaced = left.length + added.length > 0;
    const isTwice = arrivals.some(({ line }) => game.seatFrom(state, line.playerId) >= 0);
    if (isTwice || (isReplaced && !this.mayReplace)) {
      if (!isTwice && wasOnceSo(game, added, left)) findings.warnings.set('game-corrected', { game });
      else findings.clashes.add(game);
      return false;
    }

    const takesLane =
      written.lane !== null &&
      state.lane === null &&
      !amendedFrom &&
      !relocates &&
      this.terms.from !== 'typed';
    if (takesLane && !findings.changes && game.isLoose && state.number !== null && !game.hasRolls)
      this.change(findings, game, first, nameOfGame(state), nameOfGame(written));
    if (!findings.changes && !isReplaced && arrivals.length === 0) return false;

    const revision = this.revisionOf(game);
    Object.assign(revision, { written, isReplaced, lane: takesLane ? written.lane : undefined });
    revision.arriving.push(...arrivals);
    for (const { line, from } of arrivals)
      if (!from) this.change(findings, game, line, null, lineInWords(line.entrant.name, line.card));
    for (const seat of left) {
      revision.leaving.add(seat);
      this.change(
        findings,
        game,
        first,
        lineInWords(game.bowlers[seat]?.name ?? '', cardAt(state, seat)),
        null,
      );
    }
    const playerIds = left.map((seat) => state.playerIds[seat] ?? '');
    if (left.length > 0)
      this.plan.notes.push({ code: 'players-dropped', row: written.index, playId: game.id, playerIds });
    return true;
  }

  private change(
    findings: Findings,
    { id, state, bowlers }: RecordedGame,
    line: WrittenLine,
    before: string | null,
    after: string | null,
  ): void {
    findings.changes = true;
    const players = bowlers.map(({ name }) => name);
    this.plan.changes.push({ id, ...placeOf(line), ...identityOf(state), players, before, after });
  }

  private revisionOf(game: RecordedGame): Revision {
    let revision = this.revisions.get(game.id);
    if (!revision) {
      this.revisions.set(game.id, (revision = new Revision(game, this.terms.reason)));
      this.plan.steps.push(revision);
    }
    return revision;
  }
}

/** Whether the game had these bowlers, and not those, before a later file replaced it. */
const wasOnceSo = (game: RecordedGame, added: WrittenLine[], left: number[]): boolean =>
  game.versions.some(
    (version) =>
      left.every((seat) => !game.cardOn(version, game.bowlers[seat]?.id ?? '')) &&
      added.every((line) => {
        const card = game.cardOn(version, line.playerId);
        return card && agrees(line.card, card);
      }),
  );
