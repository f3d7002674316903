/** Something that the user can mend. Its message is all that is printed, and the exit status is 2. */
export class Failure extends Error {
  override readonly name = "Failure";
}

export const EXIT = { passed: 0, stopped: 1, unusable: 2 } as const;
