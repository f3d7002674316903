/** The places to break a name, the best first. */
const JOINTS = [
  /(?<=\w[./])/,
  /(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|(?<=[^_][_:])(?=\w)/,
];

/** Text in pieces that a line may break between. What is no longer than `fits` is left whole. */
export function piecesOf(text: string, fits: number): string[] {
  const split = (pieces: string[], joint: RegExp) =>
    pieces.flatMap((piece) => (piece.trim().length > fits ? piece.split(joint) : piece));
  return JOINTS.reduce(split, split([text], /(?<=[\s-])/));
}

/** An ARN from its resource on, since a clipped one shows only what all of them share. */
export function tailOf(arn: string): string {
  const [, resource] = /^arn:[^:]*:[^:]*:[^:]*:[^:]+:(.{2,})$/.exec(arn) ?? [];
  return resource ? `…:${resource}` : arn;
}
