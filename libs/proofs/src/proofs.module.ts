import { Module } from '@nestjs/common';
import { EventStoreModule } from '@scorebook/event-store';
import { ProofsController } from './proofs.controller';
import { Signer } from './signer';
import { SIGNING_KEY } from './signing-key';
import { signedTree } from './upkeep';

@Module({
  imports: [EventStoreModule.forFeature({ sections: [SIGNING_KEY], logIndexes: [signedTree] })],
  controllers: [ProofsController],
  providers: [Signer],
})
export class ProofsModule {}
