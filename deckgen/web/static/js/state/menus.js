// Fetches what there is to choose from: the spec's schema, sets, games, examples and languages.

import { request } from "./api.js";

/** @type {Menus} */
export const menus = await request("GET", "menus");

/** @param {string} name */
export const artAddress = (name) => `/api/art?${new URLSearchParams({ name })}`;
