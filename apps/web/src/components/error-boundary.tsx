import { CircleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button } from "./button";
import { Empty } from "./states";

/** Keeps a fault in one part of the page from blanking the rest. */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Empty
        icon={CircleAlert}
        title="This could not be shown"
        text="The connection may have dropped, or the server was updated. Reloading loses nothing."
      >
        <Button onClick={() => location.reload()}>Reload</Button>
      </Empty>
    );
  }
}
