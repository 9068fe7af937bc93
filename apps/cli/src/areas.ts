import { bowling } from '@scorebook/bowling';
import { type Area, audit } from '@scorebook/event-store';
import { players } from '@scorebook/players';
import { reports } from '@scorebook/reports';
import { snooker } from '@scorebook/snooker';

/** What Scorebook is made of. Routes, OpenAPI, batches, replays, verify and rebuild all follow from this list. */
export const AREAS: readonly Area[] = [snooker, bowling, players, reports, audit];
