import { mount } from "./app/mount";
import { AppRoutes } from "./app/routes";
import { restoreLinkAfterSignIn } from "./lib/sign-in-trip";

restoreLinkAfterSignIn();
mount(<AppRoutes />);
