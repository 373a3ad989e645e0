// The entry point of the site's own pages.
import { enhance } from "./enhance.js";

enhance();
