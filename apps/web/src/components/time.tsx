const UNITS: [Intl.RelativeTimeFormatUnit, seconds: number][] = [
  ["year", 31_536_000],
  ["month", 2_678_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

const relative = new Intl.RelativeTimeFormat("en", { numeric: "auto" });

function fromNow(time: Date): string {
  const seconds = (time.getTime() - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? [];
  return unit && size ? relative.format(Math.round(seconds / size), unit) : "just now";
}

/** "4 minutes ago", "in 7 days". */
export function Time({ value, className }: { value: string; className?: string }) {
  const time = new Date(value);
  return (
    <time dateTime={value} title={time.toLocaleString()} className={className}>
      {fromNow(time)}
    </time>
  );
}
