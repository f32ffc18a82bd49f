// What there is to choose from: the spec's schema, sets, examples, languages and limits.

import { request } from "./api.js";

export const menus = await request("GET", "menus");

export const artAddress = (name) => `/api/art?${new URLSearchParams({ name })}`;
