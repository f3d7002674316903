import type { Workspace } from "@iam-radius/contract";
import { useQuery } from "@tanstack/react-query";
import { Layers } from "lucide-react";
import { useMemo } from "react";
import { Navigate, useParams } from "react-router";
import { call } from "../api/client";
import { useServer } from "../api/use-server";
import { SignIn } from "../components/sign-in";
import { Empty, Pending } from "../components/states";
import { EstateBar } from "../features/estate/estate-bar";
import { EstateOverview } from "../features/estate/estate-overview";
import { estatePath, estateSource } from "../features/estate/estate-source";
import { SourceContext } from "../review/source";
import { ReportPanes, ReviewFrame } from "./report-panes";

const REFRESH_MILLISECONDS = 15_000;

export function EstatePage() {
  const { workspace } = useParams();
  const server = useServer();
  return (
    <ReviewFrame title={workspace ? `Estate of ${workspace}` : "Estate"}>
      <EstateBar workspace={server.data?.member ? workspace : undefined} />
      {!server.data ? (
        <main className="flex-1">
          <Pending query={server} />
        </main>
      ) : !server.data.member ? (
        <main className="p-8">
          <SignIn reason="The estate is a map of your team's access, so it is for members only." />
        </main>
      ) : workspace ? (
        <WorkspaceView name={workspace} />
      ) : (
        <FirstWorkspace />
      )}
    </ReviewFrame>
  );
}

function FirstWorkspace() {
  const names = useQuery({
    queryKey: ["workspaces"],
    queryFn: () => call("listWorkspaces", { path: {} }),
  });
  const [first] = names.data ?? [];
  if (first) return <Navigate to={estatePath(first)} replace />;
  return <main className="flex-1">{names.data ? <NoStacks /> : <Pending query={names} />}</main>;
}

function NoStacks() {
  return (
    <Empty
      icon={Layers}
      title="No stack is published yet"
      text="After each apply, run `iam-radius publish --stack NAME state.json tfplan`. Every plan that is shared is then checked against all the other stacks."
    />
  );
}

function WorkspaceView({ name }: { name: string }) {
  const { tab } = useParams();
  const query = useQuery({
    queryKey: ["workspace", name],
    queryFn: () => call("getWorkspace", { path: { workspace: name } }),
    refetchInterval: REFRESH_MILLISECONDS,
  });
  const workspace = query.data;
  if (!workspace)
    return (
      <main className="flex-1">
        <Pending query={query} />
      </main>
    );
  if (tab === "stacks") return <EstateOverview workspace={workspace} />;
  if (workspace.stacks.length === 0) return <Navigate to={estatePath(name, "stacks")} replace />;
  return <EstateAccess workspace={workspace} show={tab === "graph" ? "graph" : "overview"} />;
}

function EstateAccess({
  workspace: { name, version },
  show,
}: {
  workspace: Workspace;
  show: "graph" | "overview";
}) {
  const source = useMemo(() => estateSource(name, version), [name, version]);
  return (
    <SourceContext value={source}>
      <ReportPanes show={show} />
    </SourceContext>
  );
}
