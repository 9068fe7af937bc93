import { type DynamicModule, Module } from '@nestjs/common';
import { ListResultsHandler } from './list-results';
import { type ResultSource, ResultsFeed } from './results-feed';
import { ResultsController } from './results.controller';

@Module({})
export class ResultsModule {
  static forRoot(): DynamicModule {
    return {
      module: ResultsModule,
      global: true,
      controllers: [ResultsController],
      providers: [ResultsFeed, ListResultsHandler],
      exports: [ResultsFeed],
    };
  }

  /** Play is in the feed as it is. This adds something else that has results. */
  static forFeature(source: ResultSource): DynamicModule {
    const register = (feed: ResultsFeed) => feed.sources.push(source);
    return {
      module: ResultsModule,
      providers: [{ provide: Symbol('results'), inject: [ResultsFeed], useFactory: register }],
    };
  }
}
