import { Fragment } from "react";
import { piecesOf } from "../lib/long-names";

const FITS_A_LINE = 22;

/** Text whose long names and addresses wrap between their words. Copied text stays the same. */
export function Breakable({ text, fits = FITS_A_LINE }: { text: string; fits?: number }) {
  const pieces = piecesOf(text, fits);
  return pieces.map((piece, position) => (
    <Fragment key={position}>
      {piece}
      {position < pieces.length - 1 && !/[\s-]$/.test(piece) && <wbr />}
    </Fragment>
  ));
}
