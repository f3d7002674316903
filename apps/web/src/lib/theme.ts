import { stored } from "./stored";

const choice = stored<"light" | "dark" | null>("theme", null);

/** Until the user chooses, the theme follows the system. */
export function applyChosenTheme(): void {
  const theme = choice.read();
  if (theme) document.documentElement.dataset.theme = theme;
}

export function switchTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  dataset.theme = theme;
  choice.write(theme);
}
