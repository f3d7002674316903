import type { Fix, Patch } from "@iam-radius/contract";
import { combined, compatible } from "@iam-radius/core/fixes/patch-apply";
import { useState } from "react";
import { useView } from "../../review/use-view";

/** The other fixes that can go into the download with this one, and the patch of all that are chosen. */
export function useCompanions(patch: Patch, fix: Fix) {
  const { data: offers, error } = useView("repairs", { file: patch.file });
  const [declined, setDeclined] = useState<string[]>([]);
  if (!offers) return { companions: [], error };

  // Two findings with one cause share a fix.
  const same = offers.filter(
    ({ patches }) => JSON.stringify(patches) === JSON.stringify(fix.patches),
  );
  const own = { addresses: same.flatMap(({ addresses }) => addresses), patches: [patch] };
  const others = offers.filter((offer) => offer.mayComeAlong && !same.includes(offer));
  const together = compatible([own, ...others]);
  const companions = others
    .filter((offer) => together.includes(offer))
    .map((offer) => {
      const isTaken = !declined.includes(offer.id);
      const toggle = () =>
        setDeclined(isTaken ? [...declined, offer.id] : declined.filter((id) => id !== offer.id));
      return { ...offer, isTaken, toggle };
    });
  const [whole] = combined([own, ...companions.filter(({ isTaken }) => isTaken)]);
  return { whole, companions, error };
}
