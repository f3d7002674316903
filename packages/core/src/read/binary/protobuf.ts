import { append } from "@iam-radius/common";
import protobuf from "protobufjs/minimal.js";

const [VARINT, LENGTH_DELIMITED] = [0, 2];
const utf8 = new TextDecoder();

/** A protobuf message, read by field number and without a schema. */
export class Message {
  private readonly numbers = new Map<number, number>();
  private readonly fields = new Map<number, Uint8Array[]>();

  constructor(bytes: Uint8Array = new Uint8Array()) {
    const reader = protobuf.Reader.create(bytes);
    while (reader.pos < reader.len) {
      const tag = reader.uint32();
      const [field, wireType] = [tag >>> 3, tag & 7];
      if (wireType === VARINT) this.numbers.set(field, reader.uint32());
      else if (wireType === LENGTH_DELIMITED) append(this.fields, field, reader.bytes());
      else reader.skipType(wireType);
    }
  }

  has(field: number): boolean {
    return this.fields.has(field) || this.numbers.has(field);
  }

  number(field: number): number {
    return this.numbers.get(field) ?? 0;
  }

  bytes(field: number): Uint8Array | undefined {
    return this.fields.get(field)?.at(-1);
  }

  text(field: number): string | undefined {
    return utf8.decode(this.bytes(field)) || undefined;
  }

  message(field: number): Message {
    return new Message(this.bytes(field));
  }

  messages(field: number): Message[] {
    return (this.fields.get(field) ?? []).map((bytes) => new Message(bytes));
  }
}
