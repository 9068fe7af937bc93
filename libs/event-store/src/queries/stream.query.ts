import { Query } from '@nestjs/cqrs';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';

export abstract class IdQuery<Answer> extends Query<Answer> {
  @Field(kinds.id, 'Its id.')
  id!: string;
}

export abstract class VersionQuery<Answer> extends IdQuery<Answer> {
  @OptionalField(kinds.wholeNumber(1), 'As it stood at this version, before any later correction.')
  version?: number;
}

export abstract class StepQuery<Answer> extends VersionQuery<Answer> {
  @OptionalField(kinds.wholeNumber(0), 'As it stood after this many steps.')
  step?: number;

  stepWithin(steps: number): number | undefined {
    if (this.step !== undefined && this.step > steps)
      throw Refusal.notFound(`There is no step ${this.step}; the last is ${steps}.`);
    return this.step;
  }
}
