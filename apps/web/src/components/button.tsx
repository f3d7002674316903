import { clsx } from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

const VARIANTS = {
  plain: "border-rule-strong bg-raised shadow-low enabled:hover:bg-selected",
  primary: "border-ink bg-ink text-on-ink shadow-low enabled:hover:bg-ink/85",
  ghost: "border-transparent text-fg-2 enabled:hover:bg-selected enabled:hover:text-fg",
  danger: "border-(--lost) bg-(--lost-tint) text-(--lost-text)",
};

const SIZES = {
  small: "h-6 gap-1.25 px-2 text-small max-md:h-8",
  medium: "h-(--control-height) gap-1.5 px-2.75 max-md:h-9",
  large: "h-8.5 gap-1.5 px-3.5 max-md:h-(--touch-height)",
};

type ButtonProps = ComponentProps<"button"> & {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
};

export function Button(props: ButtonProps) {
  const { variant = "plain", size = "medium", icon: Icon, className, children, ...rest } = props;
  return (
    <button
      type="button"
      className={clsx(
        "inline-flex shrink-0 items-center justify-center rounded-md border font-medium whitespace-nowrap transition-colors disabled:opacity-50",
        VARIANTS[variant],
        SIZES[size],
        className,
      )}
      {...rest}
    >
      {Icon && <Icon size={size === "small" ? 12 : 14} />}
      {children}
    </button>
  );
}

type IconButtonProps = ComponentProps<"button"> & { icon: LucideIcon; label: string };

export function IconButton({ icon: Icon, label, className, children, ...rest }: IconButtonProps) {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      className={clsx(
        "inline-flex h-7 min-w-7 shrink-0 items-center justify-center gap-1 rounded-md px-1.5 text-small text-fg-3 transition-colors enabled:hover:bg-selected enabled:hover:text-fg disabled:opacity-40 max-md:h-9 max-md:min-w-9",
        className,
      )}
      {...rest}
    >
      <Icon size={15} />
      {children}
    </button>
  );
}
