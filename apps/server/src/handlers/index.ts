import type { Handlers } from "../http/handler";
import { administrationHandlers } from "./administration";
import { discussionHandlers } from "./discussion";
import { estateHandlers } from "./estate";
import { exampleHandlers } from "./examples";
import { linkHandlers } from "./links";
import { reportHandlers } from "./reports";
import { reviewHandlers } from "./reviews";
import { revisionHandlers } from "./revisions";
import { sessionHandlers } from "./session";

export const handlers: Handlers = {
  ...sessionHandlers,
  ...exampleHandlers,
  ...reviewHandlers,
  ...revisionHandlers,
  ...reportHandlers,
  ...linkHandlers,
  ...discussionHandlers,
  ...estateHandlers,
  ...administrationHandlers,
};
