export { defaultDataFolder, readSettings, StartError, type ServeFlags } from "./settings";
export { startServer, type RunningServer } from "./start";
export { backUp } from "./storage/backup";
