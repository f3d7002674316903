import { mount } from "./app/mount";
import { AppRoutes } from "./app/routes";
import { restoreLinkAfterSignIn } from "./lib/sign-in-trip";

restoreLinkAfterSignIn();
// A page that Back revives from memory may show what a session has lost since.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
mount(<AppRoutes />);
