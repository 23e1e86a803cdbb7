import type { View } from "../shell/view.ts";
import { icons } from "../support/icons.ts";

export const worksheetView: View = {
  id: "worksheet",
  tab: { title: "Worksheet", icon: icons.sheet },
  mount: () => ({}),
};
