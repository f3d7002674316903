const port = Number(process.env.E2E_PORT ?? 47111);

export const LOCAL_SERVER = { port, url: `http://127.0.0.1:${port}` };

/** It asks for the team's token, as a server that others can reach does. */
export const TEAM_SERVER = {
  port: port + 1,
  url: `http://127.0.0.1:${port + 1}`,
  token: "a-token-for-the-browser-tests-only",
};
