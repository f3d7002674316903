import { clsx } from "clsx";
import { X } from "lucide-react";
import { type ComponentProps, type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { IconButton } from "./button";

type ModalProps = Omit<ComponentProps<"dialog">, "onClose"> & { onClose: () => void };

/** Open while it is rendered. The browser traps the focus, and gives it back afterwards. */
export function Modal({ onClose, className, ...rest }: ModalProps) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      onCancel={(event) => event.target === ref.current && onClose()}
      onMouseDown={(event) => event.target === ref.current && onClose()}
      className={clsx(
        "bg-surface text-body whitespace-normal text-fg shadow-high backdrop:bg-[#0c0d0f]/45",
        className,
      )}
      {...rest}
    />
  );
}

type Props = { title: string; onClose: () => void; isWide?: boolean; children: ReactNode };

export function Dialog({ title, onClose, isWide, children }: Props) {
  const titleId = useId();
  return (
    <Modal
      aria-labelledby={titleId}
      onClose={onClose}
      className={clsx(
        "mx-auto mt-[9dvh] max-h-[84dvh] w-[calc(100%-24px)] flex-col rounded-xl border border-rule-strong open:flex",
        isWide ? "max-w-3xl" : "max-w-xl",
      )}
    >
      <div className="flex h-12 shrink-0 items-center justify-between border-b pr-2.5 pl-5">
        <h2 id={titleId} className="truncate text-title font-semibold">
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className="grid grid-cols-1 gap-4 overflow-y-auto p-5">{children}</div>
    </Modal>
  );
}
