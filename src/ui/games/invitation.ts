// A passed lesson can send its controller to a game, which then starts with it.

let invited: { workspace: string; page: string } | null = null;

/** `page` is the game's address. */
export function invite(workspace: string, page: string): void {
  invited = { workspace, page };
}

/** The workspace of the controller that was sent to this page. It is given only once. */
export function takeInvited(): string | undefined {
  const workspace = invited?.page === location.hash ? invited.workspace : undefined;
  invited = null;
  return workspace;
}
