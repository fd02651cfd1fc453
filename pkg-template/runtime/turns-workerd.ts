// In Cloudflare Workers a timer ends with its request, and a request that waits on no timer of its own is cancelled.
// So searches share no queue there.

export const nextTurn = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
