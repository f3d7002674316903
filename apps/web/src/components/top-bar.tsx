import { clsx } from "clsx";
import { createLucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { switchTheme } from "../lib/theme";
import { IconButton } from "./button";

type Props = {
  /** The page has a title of its own, for which the product's name makes room on a phone. */
  hasTitle?: boolean;
  /** In an exported file there is no home page to go to. */
  isStandalone?: boolean;
  children?: ReactNode;
};

export function TopBar({ hasTitle, isStandalone, children }: Props) {
  const className =
    "flex shrink-0 items-center gap-2 rounded-sm text-lead font-semibold tracking-tight";
  const brand = (
    <>
      <Logo />
      <span className={clsx(hasTitle && "max-md:sr-only")}>iam-radius</span>
    </>
  );
  return (
    <header className="flex h-(--header-height) shrink-0 items-center gap-2 border-b bg-surface px-4 whitespace-nowrap max-md:h-13 max-md:gap-1 max-md:pr-2">
      {isStandalone ? (
        <span className={className}>{brand}</span>
      ) : (
        <Link to="/" className={className}>
          {brand}
        </Link>
      )}
      {children}
    </header>
  );
}

const Contrast = createLucideIcon("theme", [
  ["circle", { key: "ring", cx: "12", cy: "12", r: "9" }],
  ["path", { key: "half", d: "M12 3a9 9 0 0 1 0 18z", fill: "currentColor" }],
]);

export function ThemeButton({ className }: { className?: string }) {
  return (
    <IconButton icon={Contrast} label="Switch theme" onClick={switchTheme} className={className} />
  );
}

function Logo() {
  return (
    <svg viewBox="0 0 16 16" aria-hidden className="size-5 fill-current">
      <path
        d="M14.3 7.3a6.35 6.35 0 1 1-5.6-5.6M8 8l4.5-4.5"
        strokeWidth={1.5}
        strokeLinecap="round"
        className="fill-none stroke-current"
      />
      <circle cx={8} cy={8} r={2.2} />
      <circle cx={12.6} cy={3.4} r={2} />
    </svg>
  );
}
