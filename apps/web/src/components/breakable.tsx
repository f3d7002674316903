import { Fragment } from "react";

const FITS_A_LINE = 22;
const BETWEEN_WORDS = /(?<=\w[./])|(?<=[a-z])(?=[A-Z])/;

/** A long name or address, which wraps between its words where it can. Copied text stays the same. */
export function Breakable({ text }: { text: string }) {
  if (text.length <= FITS_A_LINE) return text;
  return text.split(BETWEEN_WORDS).map((piece, position) => (
    <Fragment key={position}>
      {position > 0 && <wbr />}
      {piece}
    </Fragment>
  ));
}
