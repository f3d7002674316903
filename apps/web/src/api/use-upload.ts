import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { rememberFiles } from "../lib/own-files";
import { ApiError } from "./client";
import { useServer } from "./use-server";

export type UploadState = { isPending: boolean; progress: number; error: Error | null };

type Send<Result> = (files: File[], onProgress: (share: number) => void) => Promise<Result>;

export function useUpload<Result>(send: Send<Result>, onSuccess: (result: Result) => unknown) {
  const limit = useServer().data?.maxUploadBytes ?? Infinity;
  const [progress, setProgress] = useState(0);
  const { mutate, isPending, error } = useMutation({
    mutationFn: (files: File[]) => {
      // A server that refuses an upload half way may cut the connection before its message arrives.
      const tooLarge = files.find(({ size }) => size > limit);
      if (tooLarge) throw new ApiError("too-large", tooLargeMessage(tooLarge, limit));
      setProgress(0);
      rememberFiles(files);
      return send(files, setProgress);
    },
    onSuccess,
  });
  return { start: mutate, isPending, progress, error };
}

export function megabytes(bytes: number): string {
  return `${Number((bytes / 2 ** 20).toFixed(1))} MB`;
}

function tooLargeMessage({ name, size }: File, limit: number): string {
  return `${name} is ${megabytes(size)}, and this server takes ${megabytes(limit)}. Run \`iam-radius share\` on it, which sends only what decides access.`;
}
