/** The tile that stands for each game. */
export const EMBLEMS: Record<string, string> = { dominicano: "6-6", duplas: "4-4", individual: "1-1", compra: "6-2", cinco: "5-0" };
