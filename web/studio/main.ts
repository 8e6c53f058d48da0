import "./style/theme.css";
import "./style/controls.css";
import "./style/frame.css";
import { takeDrops } from "./drops";
import { drawFrame } from "./frame";
import { handOutView } from "./hand-out/view";
import { importView } from "./import/view";
import { markView } from "./mark/view";
import { readPreference } from "./preferences";
import { startView } from "./start/view";
import { storyView } from "./story/view";
import { Studio } from "./studio";
import { writeView } from "./write/view";

const studio = new Studio();
// In the order of their tabs.
studio.views.push(startView(studio));
studio.views.push(writeView(studio));
studio.views.push(storyView(studio));
studio.views.push(importView(studio));
studio.views.push(handOutView(studio));
studio.views.push(markView(studio));

drawFrame(studio);
takeDrops(studio);
studio.show("start");
const draft = readPreference("draft");
// Where the browser's storage is blocked there is nothing to go on with.
if (draft !== null) studio.resume(draft).catch(() => {});
