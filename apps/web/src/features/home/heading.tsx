export function Heading({ title, remark }: { title: string; remark: string }) {
  return (
    <div className="mb-2.5 flex flex-wrap items-baseline gap-x-2.5">
      <h2 className="text-lead font-semibold">{title}</h2>
      <p className="text-small text-fg-3">{remark}</p>
    </div>
  );
}
