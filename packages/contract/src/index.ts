export * from "./options";
export * from "./report/change";
export * from "./report/finding";
export * from "./report/graph";
export * from "./report/impact";
export * from "./report/report";
