import { useQuery } from "@tanstack/react-query";
import { call } from "./client";

export function useServer() {
  return useQuery({ queryKey: ["server"], queryFn: () => call("getServer", { path: {} }) });
}
