import { useState } from "react";
import { useServer } from "../../api/use-server";
import { stored } from "../../lib/stored";

const lastName = stored("name", "");

/** The name to put on a comment or a decision, and the field that asks for it unless someone is signed in. */
export function useAuthor() {
  const isSignedIn = useServer().data?.user !== undefined;
  const [name, setName] = useState(() => lastName.read());

  function change(typed: string) {
    setName(typed);
    lastName.write(typed);
  }

  const field = (
    <input
      required
      aria-label="Your name"
      placeholder="Your name"
      autoComplete="name"
      maxLength={100}
      pattern=".*\S.*"
      value={name}
      onChange={(event) => change(event.target.value)}
      className="field"
    />
  );
  return isSignedIn ? {} : { name, field };
}
