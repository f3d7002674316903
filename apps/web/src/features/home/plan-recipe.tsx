import { useState } from "react";
import { CopyButton } from "../../components/copy-button";
import { Segmented } from "../../components/segmented";

const TOOLS = [
  { value: "terraform", label: "Terraform" },
  { value: "tofu", label: "OpenTofu" },
];

export function PlanRecipe() {
  const [tool, setTool] = useState("terraform");
  const commands = [`${tool} plan -out=tfplan`, `${tool} show -json tfplan > plan.json`];
  return (
    <div className="grid grid-cols-1 content-center gap-3">
      <div className="flex items-center justify-between">
        <h2 className="text-lead font-semibold">Make a plan file</h2>
        <Segmented label="Tool" value={tool} options={TOOLS} onChange={setTool} />
      </div>
      <div className="relative rounded-lg border bg-sunken px-3 py-2">
        <pre className="text-[12.5px] leading-6.5 whitespace-pre-wrap max-md:text-code max-md:leading-7">
          {commands.map((command) => (
            <span key={command} className="block before:text-fg-3 before:content-['$_']">
              {command}
            </span>
          ))}
        </pre>
        <CopyButton
          variant="ghost"
          text={commands.join("\n")}
          className="absolute top-1.5 right-1.5"
        />
      </div>
      <p className="text-small text-fg-3">
        Add the state of other stacks, or an account snapshot, to see who else the change reaches.
      </p>
    </div>
  );
}
