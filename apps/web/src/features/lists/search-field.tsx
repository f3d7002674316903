import { Search } from "lucide-react";
import { type KeyboardEvent, useRef, useState } from "react";
import { Key } from "../../components/marks";
import { useShortcut } from "../../lib/use-shortcut";
import { useSetViewState, useViewState } from "../../review/use-view-state";

export function SearchField({ placeholder = "Name, action or ARN" }: { placeholder?: string }) {
  const input = useRef<HTMLInputElement>(null);
  const setState = useSetViewState();
  const { search = "" } = useViewState();
  // The URL follows a moment behind the keys, so the field has the last word while it has the focus.
  const [typed, setTyped] = useState<string>();
  useShortcut("/", () => input.current?.select());

  function type(text: string) {
    setTyped(text);
    setState({ search: text || undefined });
  }

  function onKeyDown({ key }: KeyboardEvent) {
    if (key !== "Escape") return;
    type("");
    input.current?.blur();
  }

  return (
    <label className="flex h-(--control-height) min-w-0 flex-1 items-center gap-2 rounded-md border pr-1.5 pl-2.25 text-fg-3 outline-focus focus-within:outline-2 max-md:h-9">
      <Search size={14} />
      <input
        ref={input}
        role="searchbox"
        aria-label="Search"
        placeholder={placeholder}
        maxLength={2048}
        spellCheck={false}
        value={typed ?? search}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setTyped(undefined)}
        onKeyDown={onKeyDown}
        className="min-w-0 flex-1 text-small text-fg outline-none"
      />
      <Key>/</Key>
    </label>
  );
}
