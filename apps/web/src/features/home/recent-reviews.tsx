import { useState } from "react";
import { Link } from "react-router";
import { Tag } from "../../components/marks";
import { Sentence } from "../../components/sentence";
import { Time } from "../../components/time";
import { recentReviews, reviewPath, STATUS_WORDS } from "../../lib/known-reviews";
import { Heading } from "./heading";

export function RecentReviews() {
  const [reviews] = useState(recentReviews);
  if (reviews.length === 0) return null;
  return (
    <section>
      <Heading title="Recent reviews" remark="Opened in this browser" />
      <ul className="card divide-y">
        {reviews.map((review) => (
          <li key={review.id}>
            <Link
              to={reviewPath(review)}
              className="grid h-10.5 grid-cols-[82px_minmax(0,1fr)_auto] items-center justify-items-start gap-3 px-4 text-small text-fg-3 -outline-offset-2 *:max-w-full *:truncate hover:bg-sunken md:grid-cols-[82px_minmax(0,2fr)_minmax(0,4fr)_116px_70px_96px]"
            >
              <Tag tone={review.verdict} />
              <strong className="text-body font-medium text-fg">{review.title}</strong>
              <span className="text-fg-2 max-md:hidden">
                <Sentence text={review.headline} />
              </span>
              <span className="max-md:hidden">{STATUS_WORDS[review.status]}</span>
              <span className="max-md:hidden">Revision {review.revision}</span>
              <Time value={review.updatedAt} className="justify-self-end" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
