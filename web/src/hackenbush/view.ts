import "../play/play.css";
import "./hackenbush.css";

import type { View } from "../shell/view.ts";
import { icons } from "../support/icons.ts";
import { Editor, viewName } from "./editor.ts";

export const hackenbushView: View = {
  id: viewName,
  tab: { title: "Hackenbush", icon: icons.bush },
  mount: (root, app) => new Editor(root, app),
};
