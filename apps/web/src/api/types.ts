import type { components, paths } from '#openapi';

export type Schemas = components['schemas'];

export type Frame = Schemas['FrameView'];
export type Match = Schemas['MatchView'];
export type Game = Schemas['GameView'];
export type Profile = Schemas['ProfileView'];
export type Problem = Schemas['ProblemView'];
export type Colour = Schemas['PotBall']['colour'];

type JsonOf<Operation> = Operation extends {
  responses: { 200: { content: { 'application/json': infer Answer } } };
}
  ? Answer
  : never;

export type Query = {
  [Route in keyof paths]: JsonOf<paths[Route]['get']> extends never ? never : Route;
}[keyof paths];
export type AnswerTo<Route extends Query> = JsonOf<paths[Route]['get']>;

/** Also the routes that give only a file. */
export type Readable = {
  [Route in keyof paths]: paths[Route] extends { get: object } ? Route : never;
}[keyof paths];

export type ParamsOf<Route extends Readable> = paths[Route]['get']['parameters'];
export type FiltersOf<Route extends Query> = NonNullable<ParamsOf<Route>['query']>;

export type CommandName = {
  [Name in keyof Schemas]: `/v1/commands/${Name}` extends keyof paths ? Name : never;
}[keyof Schemas];
export type OutcomeOf<Name extends CommandName> = JsonOf<paths[`/v1/commands/${Name}`]['post']>;

/** A command as a batch or a correction holds it, less the fields that its sender fills in. */
export type Typed<Name extends CommandName, Filled extends string> = Name extends unknown
  ? { type: Name } & Omit<Schemas[Name], Filled>
  : never;
