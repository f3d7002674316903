import { Keyboard, UserSearch } from "lucide-react";
import { useState } from "react";
import { IconButton } from "../components/button";
import { Dialog } from "../components/dialog";
import { Key } from "../components/marks";
import { WhoCanDialog } from "../features/access/who-can-dialog";
import { ExportMenu } from "../features/graph/export-menu";
import { useShortcut } from "../lib/use-shortcut";
import { useSource } from "../review/use-view";

const SHORTCUTS: [keys: string[], does: string][] = [
  [["/"], "Search"],
  [["j", "k"], "Next and previous finding"],
  [["i"], "Go to the inspector"],
  [["c"], "Comment"],
  [["o"], "Switch between the graph and the overview"],
  [["←", "↑", "↓", "→"], "Move between the overview’s cells"],
  [["t"], "Switch between the graph and the table"],
  [["[", "]"], "Earlier and later on the timeline"],
  [["Esc"], "Clear the selection"],
  [["?"], "This list"],
];

/** The buttons at the end of the graph's toolbar. */
export function Tools() {
  const [open, setOpen] = useState<"shortcuts" | "who-can">();
  const { whoCan } = useSource();
  const close = () => setOpen(undefined);
  useShortcut("?", () => setOpen("shortcuts"));
  return (
    <div className="flex">
      {whoCan && (
        <IconButton icon={UserSearch} label="Who can…" onClick={() => setOpen("who-can")} />
      )}
      <ExportMenu />
      <IconButton
        icon={Keyboard}
        label="Keyboard shortcuts"
        className="max-md:hidden"
        onClick={() => setOpen("shortcuts")}
      />
      {open === "who-can" && <WhoCanDialog onClose={close} />}
      {open === "shortcuts" && <Shortcuts onClose={close} />}
    </div>
  );
}

function Shortcuts({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keyboard shortcuts" onClose={onClose}>
      <dl className="grid gap-2">
        {SHORTCUTS.map(([keys, does]) => (
          <div key={does} className="flex items-center justify-between">
            <dt>{does}</dt>
            <dd className="flex gap-1">
              {keys.map((key) => (
                <Key key={key}>{key}</Key>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
