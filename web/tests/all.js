// One process runs them all, so that they share one browser.

import "./access.js";
import "./answers.js";
import "./faults.js";
import "./games.js";
import "./media.js";
import "./place.js";
import "./preview.js";
import "./pupils.js";
import "./saving.js";
import "./studio/import.js";
import "./studio/keeping.js";
import "./studio/story.js";
import "./studio/writing.js";
import "./studio/teaching.js";
