import type { InputFile } from "@iam-radius/core";
import busboy from "busboy";
import type { Request, Response } from "express";
import { ApiError } from "../api-error";
import type { Settings } from "../settings";
import { busy } from "../work/analyses";

const MAX_FILES = 5000;
/** How many uploads of the largest size may be in memory at once. */
const FULL_UPLOADS = 4;

export type Upload = { files: InputFile[]; fields: Record<string, string> };

/** Reads uploads into memory, never to disk, and bounds how many are held. */
export class Uploads {
  private count = 0;
  private bytes = 0;

  constructor(private readonly settings: Settings) {}

  async read(request: Request, response: Response): Promise<Upload> {
    const { maxUploadBytes, workers, queue } = this.settings;
    const size = Number(request.headers["content-length"] ?? maxUploadBytes);
    if (size > maxUploadBytes) throw tooLarge(maxUploadBytes);
    if (this.count >= workers + queue || this.bytes + size > FULL_UPLOADS * maxUploadBytes)
      throw busy();

    // If the client disconnected while its credentials were checked, `close` has already fired and
    // the slot taken below would never be released.
    if (response.closed) throw new ApiError("bad-request", "The upload was broken off.");

    this.count += 1;
    this.bytes += size;
    response.once("close", () => {
      this.count -= 1;
      this.bytes -= size;
    });
    try {
      return await parseForm(request, maxUploadBytes);
    } catch (error) {
      // The rest is drained, or the client would see a broken connection and not the answer.
      request.unpipe().resume();
      if (error instanceof ApiError) throw error;
      throw new ApiError(
        "bad-request",
        "Send the files as multipart/form-data, each in a field named `files`.",
      );
    }
  }
}

function parseForm(request: Request, maxBytes: number): Promise<Upload> {
  return new Promise((resolve, reject) => {
    const parser = busboy({
      headers: request.headers,
      preservePath: true,
      defParamCharset: "utf8",
      limits: { files: MAX_FILES, fields: 20 },
    });
    const files: InputFile[] = [];
    const reading: Promise<unknown>[] = [];
    const fields = new Map<string, string>();

    let received = 0;
    request.on("data", (chunk: Buffer) => {
      received += chunk.length;
      if (received > maxBytes) reject(tooLarge(maxBytes));
    });
    request.on("error", reject);

    parser.on("field", (name, value) => fields.set(name, value));
    parser.on("file", (_field, stream, { filename }) => {
      const name = (filename || "upload").replace(/\p{Cc}/gu, " ");
      reading.push(
        stream
          .toArray()
          .then((chunks: Buffer[]) => files.push({ name, bytes: Buffer.concat(chunks) }), reject),
      );
    });
    parser.on("filesLimit", () =>
      reject(
        new ApiError("too-large", `An upload may have ${MAX_FILES} files. Send them as a zip.`),
      ),
    );
    parser.on("error", reject);
    parser.on("close", () => {
      void Promise.all(reading).then(() => resolve({ files, fields: Object.fromEntries(fields) }));
    });
    request.pipe(parser);
  });
}

function tooLarge(maxBytes: number): ApiError {
  const megabytes = Number((maxBytes / 1024 / 1024).toPrecision(4));
  return new ApiError(
    "too-large",
    `The upload is over this server's size limit of ${megabytes} MB. Run \`iam-radius share FILE\`, which sends only what decides access, or upload the binary plan from \`terraform plan -out tfplan\`.`,
  );
}
