export * from "./collections";
export * from "./kinds";
export * from "./phrases";
export * from "./ranks";
export * from "./sensitive";
export * from "./wildcard";
