import { type ExportedReview, ExportedReviewPage } from "./app/exported-review-page";
import { mount } from "./app/mount";

const data = document.getElementById("review-data")?.textContent ?? "";

mount(<ExportedReviewPage exported={JSON.parse(data) as ExportedReview} />);
