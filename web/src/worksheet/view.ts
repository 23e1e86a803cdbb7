import "./worksheet.css";
import "./cells.css";
import "./help.css";

import type { View } from "../shell/view.ts";
import { icons } from "../support/icons.ts";
import { Reader } from "./reader.ts";
import { Workbook } from "./workbook.ts";

export const worksheetView: View = {
  id: "worksheet",
  tab: { title: "Worksheet", icon: icons.sheet },
  mount(root, app) {
    const ready = Reader.start().then((reader) => new Workbook(root, app, reader));
    return {
      onShow: (id) => void ready.then((workbook) => workbook.show(id)),
      openLink: (link) => void ready.then((workbook) => workbook.openLink(link)),
      share: async () => (await ready).share(),
    };
  },
};
