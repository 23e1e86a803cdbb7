import "./styles/tokens.css";
import "./styles/controls.css";
import "./styles/shell.css";

import { boardsView } from "./boards/view.ts";
import { hackenbushView } from "./hackenbush/view.ts";
import { lessonsView } from "./lessons/view.ts";
import { playView } from "./play/view.ts";
import { Shell } from "./shell/shell.ts";
import { worksheetView } from "./worksheet/view.ts";

new Shell([hackenbushView, boardsView, worksheetView, lessonsView, playView]).start();
