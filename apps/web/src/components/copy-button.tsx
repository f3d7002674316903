import { useMutation } from "@tanstack/react-query";
import { Check, Copy } from "lucide-react";
import type { ComponentProps } from "react";
import { Button } from "./button";

/** A browser gives the clipboard only to a page on HTTPS or loopback, so this can fail. */
export function useCopy() {
  return useMutation({ mutationFn: (text: string) => navigator.clipboard.writeText(text) });
}

type Props = ComponentProps<typeof Button> & { text: string };

export function CopyButton({ text, children = "Copy", ...rest }: Props) {
  const { mutate, isSuccess, isError, reset } = useCopy();
  const copy = () => mutate(text, { onSuccess: () => void setTimeout(reset, 2000) });
  return (
    <Button
      size="small"
      icon={isSuccess ? Check : Copy}
      onClick={copy}
      aria-live="polite"
      {...rest}
    >
      {isSuccess ? "Copied" : isError ? "Select the text to copy it" : children}
    </Button>
  );
}
