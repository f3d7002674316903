import "../styles/app.css";
import { MutationCache, QueryCache, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { type ReactNode, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { ApiError } from "../api/client";
import { isShutOut } from "../api/open-review";
import { ErrorBoundary } from "../components/error-boundary";
import { applyChosenTheme } from "../lib/theme";

const PASSING_FAILURES: ApiError["code"][] = ["offline", "busy", "storage-unavailable"];

/** A refusal may mean that the session has ended. Asking who is there lets every part of the page know. */
function onError(error: Error): void {
  if (isShutOut(error))
    void client.invalidateQueries({ queryKey: ["server"] }, { cancelRefetch: false });
}

const client = new QueryClient({
  queryCache: new QueryCache({ onError }),
  mutationCache: new MutationCache({ onError }),
  defaultOptions: {
    // The server may be on this machine, or not needed at all, so the browser's "offline" says nothing.
    queries: {
      networkMode: "always",
      retry: (failures, error) =>
        failures < 1 && error instanceof ApiError && PASSING_FAILURES.includes(error.code),
    },
    mutations: { networkMode: "always" },
  },
});

export function mount(page: ReactNode): void {
  const root = document.getElementById("root");
  if (!root) throw new Error("The page has no element with the id root.");
  applyChosenTheme();
  createRoot(root).render(
    <StrictMode>
      <QueryClientProvider client={client}>
        <BrowserRouter>
          <ErrorBoundary>{page}</ErrorBoundary>
        </BrowserRouter>
      </QueryClientProvider>
    </StrictMode>,
  );
}
