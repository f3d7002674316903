import { ACTION_WORDS, parseSelection, ruleTitle, type ViewResult } from "@iam-radius/views";
import { Group, Table2, Undo2, Workflow, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../components/button";
import { Menu, MenuCheck, MenuGroup, MenuItem } from "../../components/menu";
import { Segmented } from "../../components/segmented";
import { useShortcut } from "../../lib/use-shortcut";
import { useSummary } from "../../review/summary";
import { useGraphQuery, useSelect, useSelection } from "../../review/use-selection";
import { useView } from "../../review/use-view";
import { useSetViewState, useViewState } from "../../review/use-view-state";

const FOCUS_WORDS = { plan: "This plan", comparison: "What changed", audit: "At risk" };
const FOLDS = { fate: "Like nodes with a like fate", module: "By module", stack: "By stack" };

export function GraphToolbar({ children }: { children: ReactNode }) {
  const summary = useSummary();
  const {
    scope = summary.scope,
    show = "graph",
    foldBy = "fate",
    opened,
    expanded,
  } = useViewState();
  const setState = useSetViewState();
  const selection = useSelection();
  useShortcut("t", () => setState({ show: show === "graph" ? "table" : undefined }));
  const scopes = [
    { value: "change" as const, label: FOCUS_WORDS[summary.mode] },
    { value: "account" as const, label: "Whole account" },
  ];

  return (
    <div className="flex h-(--bar-height) shrink-0 items-center gap-2 border-b pr-2 pl-4 text-small text-fg-3 max-md:gap-1">
      <div className="flex min-w-0 flex-1 items-center gap-2 whitespace-nowrap">
        {selection && parseSelection(selection) ? (
          <SelectionChip selection={selection} />
        ) : (
          <span className="truncate">Select anything to light its radius</span>
        )}
      </div>
      <Segmented
        label="Scope"
        value={scope}
        options={scopes}
        onChange={(next) => setState({ scope: next })}
        className="max-xl:hidden"
      />
      <Segmented<typeof show>
        label="Show as"
        value={show}
        options={[
          { value: "graph", label: "Graph", icon: Workflow },
          { value: "table", label: "Table", icon: Table2 },
        ]}
        onChange={(next) => setState({ show: next })}
      />
      <div className="flex">
        <Menu trigger={<IconButton icon={Group} label="Scope and folding" />}>
          <MenuGroup title="Show">
            {scopes.map(({ value, label }) => (
              <MenuCheck
                key={value}
                isChecked={value === scope}
                onChange={() => setState({ scope: value })}
              >
                {label}
              </MenuCheck>
            ))}
          </MenuGroup>
          <MenuGroup title="Fold">
            {(["fate", "module", "stack"] as const).map((value) => (
              <MenuCheck
                key={value}
                isChecked={value === foldBy}
                onChange={() => setState({ foldBy: value, opened: [] })}
              >
                {FOLDS[value]}
              </MenuCheck>
            ))}
          </MenuGroup>
          {opened.length + expanded.length > 0 && (
            <MenuGroup>
              <MenuItem icon={Undo2} onSelect={() => setState({ opened: [], expanded: [] })}>
                Close what was opened
              </MenuItem>
            </MenuGroup>
          )}
        </Menu>
        {children}
      </div>
    </div>
  );
}

function SelectionChip({ selection }: { selection: string }) {
  const select = useSelect();
  const { data } = useView("detail", { selection });
  const lightsNothing = useView("graph", useGraphQuery()).data?.hasRadius === false;
  if (data === undefined) return null;
  const [prefix, name] = data ? wordsOf(data) : [undefined, "the selection"];
  return (
    <>
      <span className="max-md:hidden">
        {lightsNothing ? "Nothing to light for" : "Blast radius of"}
      </span>
      <span className="flex h-6.5 min-w-0 items-center gap-1.5 rounded-md border border-rule-strong pl-2">
        {prefix && <span className="max-xl:hidden">{prefix}</span>}
        <span title={name} className={`truncate text-fg ${prefix ? "font-mono text-code" : ""}`}>
          {name}
        </span>
        <IconButton
          icon={X}
          label="Clear the selection"
          onClick={() => select()}
          className="-ml-1 h-6! min-w-6! px-0! *:size-3"
        />
      </span>
    </>
  );
}

function wordsOf(
  detail: NonNullable<ViewResult<"detail">>,
): [prefix: string | undefined, name: string] {
  switch (detail.kind) {
    case "change":
      return [ACTION_WORDS[detail.action].doing, detail.address];
    case "finding":
      return [undefined, ruleTitle(detail.rule)];
    case "edge":
      return [undefined, `${detail.grant.from} → ${detail.grant.to}`];
    default:
      return [undefined, "title" in detail ? detail.title : "the selection"];
  }
}
