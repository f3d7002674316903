import type { AnalysisOptions } from "@iam-radius/contract";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { rememberFiles } from "../lib/own-files";
import { ApiError } from "./client";
import { useServer } from "./use-server";

export type Upload = ReturnType<typeof useUpload>;

/** `older` is the name of the file that the others are compared with. */
type Request = { files: File[]; older?: string };

type Send<Result> = (
  files: File[],
  onProgress: (share: number) => void,
  older?: string,
) => Promise<Result>;

export function useUpload<Result>(send: Send<Result>, onSuccess: (result: Result) => unknown) {
  const limit = useServer().data?.maxUploadBytes ?? Infinity;
  const [progress, setProgress] = useState(0);
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: ({ files, older }: Request) => {
      // A server that refuses an upload half way may cut the connection before its message arrives.
      const tooLarge = files.find(({ size }) => size > limit);
      if (tooLarge) throw new ApiError("too-large", tooLargeMessage(tooLarge, limit));
      setProgress(0);
      rememberFiles(files);
      return send(files, setProgress, older);
    },
    onSuccess,
  });
  const sent = variables?.files ?? [];
  return {
    isPending,
    progress,
    error,
    start: (files: File[]) => mutate({ files }),
    /** The files to choose from, when the refusal asks for what `--before` says in a terminal. */
    olderCandidates:
      sent.length > 1 && error?.message.includes("--before") ? sent.map(({ name }) => name) : [],
    retryWithOlder: (older: string) => mutate({ files: sent, older }),
  };
}

export function withOlder(older: string | undefined, options?: AnalysisOptions) {
  if (older === undefined) return undefined;
  const files = options?.files;
  return { ...options, files: { ...files, [older]: { ...files?.[older], before: true } } };
}

export function megabytes(bytes: number): string {
  return `${Number((bytes / 2 ** 20).toFixed(1))} MB`;
}

function tooLargeMessage({ name, size }: File, limit: number): string {
  return `${name} is ${megabytes(size)}, and this server takes ${megabytes(limit)}. Run \`iam-radius share\` on it, which sends only what decides access.`;
}
