const DAY = 24 * 60 * 60 * 1000;

export function addDays(time: string, days: number): string {
  return new Date(Date.parse(time) + days * DAY).toISOString();
}

export function dayOf(time: string): string {
  return time.slice(0, 10);
}
