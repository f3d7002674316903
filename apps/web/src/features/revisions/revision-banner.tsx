import { counted, type Row, type Sample } from "@iam-radius/views";
import { EyeOff, GitCompareArrows, History } from "lucide-react";
import { Banner } from "../../components/banner";
import { Button } from "../../components/button";
import { Tag, type Tone } from "../../components/marks";
import { Sentence } from "../../components/sentence";
import { newestOf, type Session } from "../../review/session";
import { useShowRevision } from "../../review/use-show-revision";
import { useView } from "../../review/use-view";

const MOST_TAGS = 4;
const LINE = "flex flex-wrap items-center gap-x-2 gap-y-1";

export function NewerRevision({ session }: { session: Session }) {
  const show = useShowRevision(session);
  const newest = newestOf(session);
  return (
    <Banner
      icon={History}
      tone="medium"
      action={
        <Button size="small" onClick={() => void show(newest)}>
          Show revision {newest.number}
        </Button>
      }
    >
      There is a newer revision than this one.
    </Banner>
  );
}

export function RevisionDiff() {
  const { data: diff, isPlaceholderData } = useView("revision", {});
  if (!diff || isPlaceholderData) return null;
  const { fixed, unseen, altered, added, unchanged, caveat } = diff;
  return (
    <>
      <Banner icon={GitCompareArrows}>
        <div className={LINE}>
          <p>
            Since the revision before:{" "}
            <b className="font-semibold text-fg">
              {counted(fixed.total, "finding")} fixed,{" "}
              {unseen.total > 0 && `${unseen.total} no longer visible, `}
              {added.length} new, {unchanged} unchanged.
            </b>
            {diff.isSameAccessChange && " The change to access is the same."}
          </p>
          <Tags words="Fixed" tone="safe" findings={fixed} />
          <Tags words="Still there, in another form" tone="medium" findings={altered} />
        </div>
      </Banner>
      {caveat && (
        <Banner icon={EyeOff} tone="high">
          <div className={LINE}>
            <p>
              <Sentence text={caveat} />
            </p>
            <Tags words="No longer visible" tone="unknown" findings={unseen} />
          </div>
        </Banner>
      )}
    </>
  );
}

function Tags({ words, tone, findings }: { words: string; tone: Tone; findings: Sample<Row> }) {
  return findings.rows.slice(0, MOST_TAGS).map(({ selection, title, text }) => (
    <span key={selection} title={text} className="flex">
      <Tag tone={tone}>
        {words}: {title}
      </Tag>
    </span>
  ));
}
