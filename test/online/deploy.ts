import fs from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { ROOT } from '../support/scorebook';

export const DEPLOY = path.join(ROOT, 'deploy');

export const deployed = (file: string) => fs.readFileSync(path.join(DEPLOY, file), 'utf8');

export const SETTINGS = parseEnv(deployed('scorebook.env')) as Record<string, string>;
