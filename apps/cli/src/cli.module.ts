import fs from 'node:fs';
import path from 'node:path';
import { Module } from '@nestjs/common';
import type { Command } from 'commander';
import { InjectCommander } from 'nest-commander';
import { refuseFlagsTakenByNpm } from './npm-flags';
import { BackupCommand, RestoreCommand } from './subcommands/backup';
import { FixturesCommand, StandingsCommand } from './subcommands/competitions';
import { DemoCommand } from './subcommands/demo';
import { ExportCommand } from './subcommands/export';
import { ImportCommand } from './subcommands/import';
import { CreateKeyCommand, KeysCommand, ListKeysCommand, RevokeKeyCommand } from './subcommands/keys';
import { PLAYER_COMMANDS, PlayersCommand } from './subcommands/players';
import { ReplayCommand } from './subcommands/replay';
import { ReportCommand } from './subcommands/report';
import { SendCommand } from './subcommands/send';
import { ServeCommand } from './subcommands/serve';
import { SqlCommand } from './subcommands/sql';
import { examples } from './subcommands/subcommand';
import { RebuildCommand, VerifyCommand } from './subcommands/verify';
import { VoidCommand } from './subcommands/void';

/** From dist/apps/cli/src. */
const MANIFEST = path.join(__dirname, '../../../../package.json');

@Module({
  providers: [
    ServeCommand,
    ImportCommand,
    ReplayCommand,
    ReportCommand,
    StandingsCommand,
    FixturesCommand,
    ExportCommand,
    SqlCommand,
    SendCommand,
    VoidCommand,
    PlayersCommand,
    ...PLAYER_COMMANDS,
    KeysCommand,
    CreateKeyCommand,
    ListKeysCommand,
    RevokeKeyCommand,
    VerifyCommand,
    RebuildCommand,
    BackupCommand,
    RestoreCommand,
    DemoCommand,
  ],
})
export class CliModule {
  constructor(@InjectCommander() program: Command) {
    const { version, description } = JSON.parse(fs.readFileSync(MANIFEST, 'utf8')) as {
      version: string;
      description: string;
    };
    program
      .name('scorebook')
      .description(`${description}. Without DATABASE_URL it runs a private PostgreSQL.`)
      .version(version)
      .exitOverride()
      .hook('preSubcommand', (_program, subcommand) => {
        refuseFlagsTakenByNpm(subcommand);
      })
      .addHelpText(
        'after',
        examples('serve', 'import Game_2_2024_11_15', 'report awards --year 2024', 'help import'),
      );
  }
}
