import { useQuery } from "@tanstack/react-query";
import { useNavigate, useParams } from "react-router";
import { call } from "../../api/client";
import { Segmented } from "../../components/segmented";
import { SignedInUser } from "../../components/sign-in";
import { ThemeButton, TopBar } from "../../components/top-bar";
import { useIsPhone } from "../../lib/use-media";
import { estatePath } from "./estate-source";

export function EstateBar({ workspace }: { workspace?: string }) {
  return (
    <TopBar hasTitle>
      <span className="text-fg-3 max-md:hidden" aria-hidden>
        /
      </span>
      <h1 className="font-medium max-md:sr-only">Estate</h1>
      {workspace && <Navigation workspace={workspace} />}
      <div className="ml-auto flex shrink-0 items-center gap-2">
        <SignedInUser className="max-md:px-1" />
        <ThemeButton className="max-md:hidden" />
      </div>
    </TopBar>
  );
}

function Navigation({ workspace }: { workspace: string }) {
  const navigate = useNavigate();
  const isPhone = useIsPhone();
  const tab = useParams().tab === "stacks" ? "stacks" : undefined;
  const { data: names = [] } = useQuery({
    queryKey: ["workspaces"],
    queryFn: () => call("listWorkspaces", { path: {} }),
  });
  return (
    <>
      <select
        aria-label="Workspace"
        className="field w-auto max-w-48 min-w-0 shrink"
        value={workspace}
        onChange={(event) => void navigate(estatePath(event.target.value, tab))}
      >
        {[...new Set([...names, workspace])].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <Segmented<typeof tab>
        label="Page"
        value={tab}
        options={[
          { value: undefined, label: "Access" },
          { value: "stacks", label: isPhone ? "Stacks" : "Stacks and reviews" },
        ]}
        onChange={(next) => void navigate(estatePath(workspace, next))}
      />
    </>
  );
}
