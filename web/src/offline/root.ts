/** The site's address, for the workers in its `assets` folder. */
export const ROOT = new URL("..", location.href);
