import "./styles/tokens.css";
import "./styles/controls.css";
import "./styles/shell.css";

import { lessonsView } from "./lessons/view.ts";
import { Shell } from "./shell/shell.ts";
import { worksheetView } from "./worksheet/view.ts";

new Shell([worksheetView, lessonsView]).start();
