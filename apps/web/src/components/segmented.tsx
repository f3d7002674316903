import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";

type Props<Value> = {
  label: string;
  value: Value;
  /** An option with an icon shows only that. */
  options: { value: Value; label: string; icon?: LucideIcon }[];
  onChange: (value: Value) => void;
  className?: string;
};

export function Segmented<Value>({ label, value, options, onChange, className }: Props<Value>) {
  return (
    <div
      role="group"
      aria-label={label}
      className={clsx("flex w-fit shrink-0 rounded-[7px] bg-selected p-0.5", className)}
    >
      {options.map(({ icon: Icon, ...option }) => (
        <button
          key={option.label}
          type="button"
          aria-pressed={option.value === value}
          title={Icon && option.label}
          onClick={() => onChange(option.value)}
          className="inline-flex h-6 items-center rounded-[5px] px-2 text-small font-medium whitespace-nowrap text-fg-3 aria-pressed:bg-[light-dark(var(--raised),var(--border-strong))] aria-pressed:text-fg aria-pressed:shadow-low max-md:h-7"
        >
          {Icon ? <Icon size={14} /> : option.label}
        </button>
      ))}
    </div>
  );
}
