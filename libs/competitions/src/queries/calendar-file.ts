import { StreamableFile } from '@nestjs/common';
import type { Settings } from '@scorebook/settings';
import { DAY, momentsIn } from '../timetable';

export const CALENDAR = 'text/calendar';

export interface CalendarEvent {
  id: string;
  sequence: number;
  date: string;
  /** Without one, it takes all day. */
  time: string | null;
  location: string | null;
  summary: string;
  description: string;
  isCancelled: boolean;
}

const EVENING = DAY / 8;

/** A calendar must hold something, so one without events has this. */
const UTC =
  'BEGIN:VTIMEZONE\nTZID:Etc/UTC\nBEGIN:STANDARD\nDTSTART:19700101T000000\nTZOFFSETFROM:+0000\nTZOFFSETTO:+0000\nEND:STANDARD\nEND:VTIMEZONE';

export async function calendarFile(
  name: string,
  events: CalendarEvent[],
  { calendar: { timeZone }, publicUrl }: Settings,
): Promise<StreamableFile> {
  // Loaded here, so that no other command waits for it.
  const { ICalCalendar, ICalEventStatus, escape } = await import('ical-generator');
  // The library escapes an event's text, but not a calendar's name.
  const calendar = new ICalCalendar({
    name: escape(name, false),
    prodId: { company: 'Scorebook', product: 'Fixtures' },
  });
  if (events.length === 0) calendar.timezone({ name: 'Etc/UTC', generator: () => UTC });
  const momentOf = momentsIn(timeZone);
  for (const { date, time, isCancelled, ...event } of events) {
    const status = isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED;
    const start = time ? momentOf(date, time) : new Date(date);
    calendar.createEvent({
      ...event,
      status,
      url: publicUrl && `${publicUrl}/fixtures/${event.id}`,
      allDay: !time,
      start,
      end: new Date(start.getTime() + (time ? EVENING : DAY)),
    });
  }
  return new StreamableFile(Buffer.from(`${calendar.toString()}\r\n`), {
    type: `${CALENDAR}; charset=utf-8`,
  });
}
