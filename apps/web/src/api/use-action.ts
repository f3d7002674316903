import { useMutation, type UseMutationOptions } from "@tanstack/react-query";
import { useRef } from "react";

/** A mutation that a double click starts once. A button is disabled only a render later, which is too late. */
export function useAction<Result, Input = void>(options: UseMutationOptions<Result, Error, Input>) {
  const mutation = useMutation(options);
  const isRunning = useRef(false);

  function run(input: Input, onSuccess?: () => void): void {
    if (isRunning.current) return;
    isRunning.current = true;
    mutation.mutate(input, { onSuccess, onSettled: () => (isRunning.current = false) });
  }
  return { ...mutation, run };
}
