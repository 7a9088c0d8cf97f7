export const range = (length: number) => Array.from({ length }, (_, index) => index);
