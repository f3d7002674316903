import { Check, type LucideIcon } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";

export function Menu({ trigger, children }: { trigger: ReactNode; children: ReactNode }) {
  return (
    // A modal menu locks the scroll with a style tag, which the server's content policy forbids.
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Content
        align="start"
        sideOffset={4}
        collisionPadding={8}
        className="z-50 max-h-(--radix-dropdown-menu-content-available-height) max-w-[min(22rem,94vw)] min-w-52 overflow-y-auto rounded-lg border border-rule-strong bg-raised p-1 text-body font-normal text-fg shadow-high outline-none"
      >
        {children}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}

type ItemProps = { icon: LucideIcon; onSelect: () => void; children: ReactNode };

export function MenuItem({ icon: Icon, onSelect, children }: ItemProps) {
  return (
    <DropdownMenu.Item className="menu-item" onSelect={onSelect}>
      <Icon size={14} className="text-fg-3" />
      {children}
    </DropdownMenu.Item>
  );
}

type CheckProps = {
  isChecked: boolean;
  onChange: (isChecked: boolean) => void;
  /** For filters, of which the user may set several. */
  keepsOpen?: boolean;
  children: ReactNode;
};

export function MenuCheck({ isChecked, onChange, keepsOpen, children }: CheckProps) {
  return (
    <DropdownMenu.CheckboxItem
      className="menu-item"
      checked={isChecked}
      onCheckedChange={onChange}
      onSelect={(event) => keepsOpen && event.preventDefault()}
    >
      {children}
      <Check size={14} className={isChecked ? "ml-auto" : "invisible ml-auto"} />
    </DropdownMenu.CheckboxItem>
  );
}

export function MenuGroup({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <DropdownMenu.Group className="not-first:mt-1 not-first:border-t not-first:pt-1">
      {title && (
        <DropdownMenu.Label className="px-2 py-1 text-caption font-medium text-fg-3">
          {title}
        </DropdownMenu.Label>
      )}
      {children}
    </DropdownMenu.Group>
  );
}
