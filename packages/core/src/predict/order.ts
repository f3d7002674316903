import { cached, groupBy, reachable } from "@iam-radius/common";
import type { Operation } from "../model/prediction";
import type { Instance } from "../model/stack";
import { applyGraph, type Point } from "./apply-graph";

/** What is reachable from a point with this many successors is cached, as many searches pass through it. */
const WIDE = 16;

function successors({ next, twin }: Point): Point[] {
  return twin ? [twin, ...next] : next;
}

/** The partial order of operations. Those of different stacks have none. */
export class Order {
  private points?: Map<Operation, Point>;
  private destroys?: Map<Instance, Operation>;
  private readonly beyondWide = new Map<Point, Set<Point>>();

  constructor(private readonly operations: Operation[]) {}

  /** Built on first use: where no two steps meet, the order never matters. */
  private get pointOf(): Map<Operation, Point> {
    if (this.points) return this.points;
    this.points = new Map();
    for (const [stack, own] of groupBy(this.operations, ({ instance }) => instance.stack)) {
      for (const point of applyGraph(stack, own)) {
        for (const operation of point.operations) this.points.set(operation, point);
      }
    }
    return this.points;
  }

  destroyOf(instance: Instance): Operation | undefined {
    this.destroys ??= new Map(
      this.operations.filter(({ kind }) => kind === "destroy").map((each) => [each.instance, each]),
    );
    return this.destroys.get(instance);
  }

  precedes(first: Operation, second: Operation): boolean {
    const [from, to] = [this.pointOf.get(first), this.pointOf.get(second)];
    if (!from || !to || from === to) return false;
    if (from.twin === to && first.instance === second.instance) return true;
    const pending = new Set(from.twin === to ? from.next : successors(from));
    for (const point of pending) {
      if (point === to) return true;
      if (point.next.length < WIDE) for (const next of successors(point)) pending.add(next);
      else if (cached(this.beyondWide, point, () => reachable([point], successors)).has(to))
        return true;
    }
    return false;
  }

  /** The operations that wait for any of these. */
  waitingFor(operations: Operation[]): Set<Operation> {
    const instances = new Set(operations.map(({ instance }) => instance));
    const points = new Set(operations.flatMap((operation) => this.pointOf.get(operation) ?? []));
    const twins = [...points].flatMap(({ twin }) => twin ?? []);
    const later = reachable(
      [...points, ...twins].flatMap(({ next }) => next),
      successors,
    );
    return new Set([
      ...twins.flatMap((twin) => twin.operations).filter(({ instance }) => instances.has(instance)),
      ...[...later].flatMap((point) => point.operations),
    ]);
  }
}
