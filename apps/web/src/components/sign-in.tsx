import type { SignIn as Credentials } from "@iam-radius/contract";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { type FormEvent, useState } from "react";
import { call } from "../api/client";
import { useServer } from "../api/use-server";
import { leaveForSignIn } from "../lib/sign-in-trip";
import { Button } from "./button";
import { Labelled } from "./section";
import { ErrorNote, Pending } from "./states";

export function SignIn({ reason }: { reason: string }) {
  const server = useServer();
  if (!server.data) return <Pending query={server} />;
  return (
    <div className="card mx-auto grid w-full max-w-sm gap-3 p-5">
      <h2 className="text-title font-semibold">Sign in</h2>
      <p className="-mt-2 text-fg-2">{reason}</p>
      {server.data.signIn === "oidc" ? (
        <Button variant="primary" size="large" onClick={leaveForSignIn}>
          Continue with single sign-on
        </Button>
      ) : (
        <TokenForm />
      )}
    </div>
  );
}

function TokenForm() {
  const client = useQueryClient();
  const [name, setName] = useState("");
  const [token, setToken] = useState("");
  const signIn = useMutation({
    mutationFn: (body: Credentials) => call("signIn", { path: {}, body }),
    onSuccess: () => client.invalidateQueries(),
  });

  function submit(event: FormEvent) {
    event.preventDefault();
    signIn.mutate({ name, token: token.trim() });
  }

  return (
    <form onSubmit={submit} className="grid gap-3">
      <Labelled label="Your name">
        <input
          required
          maxLength={100}
          autoComplete="name"
          className="field"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </Labelled>
      <Labelled label="The team’s token">
        <input
          required
          type="password"
          autoComplete="current-password"
          className="field"
          value={token}
          onChange={(event) => setToken(event.target.value)}
        />
      </Labelled>
      <ErrorNote error={signIn.error} />
      <Button type="submit" variant="primary" size="large" disabled={signIn.isPending}>
        Sign in
      </Button>
    </form>
  );
}

/** Who is signed in, and the way out. Nothing where there is no sign-in. */
export function SignedInUser() {
  const user = useServer().data?.user;
  const signOut = useMutation({
    mutationFn: () => call("signOut", { path: {} }),
    // Nothing that was fetched under the old name stays in the page.
    onSuccess: () => location.reload(),
  });
  if (!user) return null;
  return (
    <>
      <span className="truncate text-fg-3 max-md:hidden">{user.name}</span>
      <Button variant="ghost" onClick={() => signOut.mutate()}>
        Sign out
      </Button>
    </>
  );
}
