import { LogIn } from "lucide-react";
import { Navigate } from "react-router";
import { Button } from "../components/button";
import { PlainPage } from "../components/notice-page";
import { Empty } from "../components/states";
import { signInAddress, signInFailure } from "../lib/sign-in-trip";

export function SignInFailedPage() {
  const failure = signInFailure();
  if (!failure) return <Navigate to="/" replace />;
  const { message, returnTo } = failure;
  return (
    <PlainPage title="Signing in failed">
      <Empty icon={LogIn} title="Signing in failed" text={message}>
        <Button variant="primary" onClick={() => location.replace(signInAddress(returnTo, true))}>
          Try again
        </Button>
        <Button onClick={() => location.replace(returnTo)}>Go back</Button>
      </Empty>
    </PlainPage>
  );
}
