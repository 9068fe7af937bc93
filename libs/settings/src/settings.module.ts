import { type DynamicModule, Module } from '@nestjs/common';
import { Settings } from './settings';

@Module({})
export class SettingsModule {
  static forRoot(settings: Settings): DynamicModule {
    const providers = [{ provide: Settings, useValue: settings }];
    return { module: SettingsModule, global: true, providers, exports: [Settings] };
  }
}
