import { GitCompare } from "lucide-react";
import { Banner } from "../../components/banner";
import { Button } from "../../components/button";
import { UploadProblem } from "../../components/upload-problem";
import { newestOf, type Session } from "../../review/session";
import { useRevise } from "../../review/use-revise";
import { useView } from "../../review/use-view";
import { twoFolders } from "./uses";

/** Two folders may be dev and prod, or one stack before and after. Only their owner knows. */
export function CompareOffer({ session }: { session: Session }) {
  const summary = useView("summary", {}).data;
  const change = useRevise(session, "changeFiles");
  const { options } = session.revision;
  const folders = summary?.mode === "audit" ? twoFolders(summary.inputs) : undefined;
  const mayRevise = session.review.permissions.includes("revise");
  if (!folders || !mayRevise || newestOf(session) !== session.revision) return null;

  function markOlder(labels: string[]) {
    const marked = labels.map(
      (label) => [label, { ...options.files?.[label], before: true }] as const,
    );
    const files = { ...options.files, ...Object.fromEntries(marked) };
    change.start({ files: [], fields: { options: { ...options, files } } });
  }

  return (
    <Banner icon={GitCompare} tone="medium">
      <div role="group" aria-label="The older folder" className="flex flex-wrap items-center gap-2">
        <strong className="font-semibold">Nothing is compared yet.</strong> If these are two
        versions of the same code, pick the older one:
        {Array.from(folders, ([name, labels]) => (
          <Button
            key={name}
            size="small"
            disabled={change.isPending}
            onClick={() => markOlder(labels)}
          >
            {name}
          </Button>
        ))}
      </div>
      <UploadProblem upload={change} />
    </Banner>
  );
}
