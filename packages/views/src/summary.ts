import { z } from "zod";
import { defineView } from "./view";

export const summary = defineView(z.object({}), ({ verdict, headline }) => ({ verdict, headline }));
