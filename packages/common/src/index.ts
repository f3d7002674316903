export * from "./collections";
export * from "./kinds";
export * from "./phrases";
