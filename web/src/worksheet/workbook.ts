import { lessonWithId } from "../lessons/examples.ts";
import type { Link } from "../shell/link.ts";
import type { App } from "../shell/view.ts";
import { download } from "../support/download.ts";
import { icons } from "../support/icons.ts";
import type { MenuItem } from "../support/menu.ts";
import { toast } from "../support/toast.ts";
import { Desk } from "./desk.ts";
import { chooseFiles, showFilesDialog } from "./files.ts";
import { Frame } from "./frame.ts";
import { HelpPanel } from "./help.ts";
import type { Reader } from "./reader.ts";
import { cellsOf, decodeScript, scriptOf } from "./script.ts";
import { newSheet, type Sheet } from "./sheet.ts";
import { showSheetsDialog } from "./sheets-dialog.ts";
import { newSheetId, Shelf } from "./shelf.ts";
import type { Worksheet } from "./worksheet.ts";

const viewId = "worksheet";
// Two tabs that start with nothing agree on it.
const firstSheetId = "first";

/** The worksheet view, once the engine can read: which sheet is shown, and how sheets come and go. */
export class Workbook {
  private readonly shelf: Shelf;
  private readonly desk: Desk;
  private readonly help: HelpPanel;
  private readonly frame: Frame;
  private idInAddress: string | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly app: App,
    private readonly reader: Reader,
  ) {
    this.shelf = new Shelf(app.store);
    this.help = new HelpPanel(reader, (script) => this.worksheet.enter(script));
    this.desk = new Desk(app, reader, this.shelf, {
      refresh: () => this.refresh(),
      showHelp: (name) => this.help.open(name),
    });
    const { element: panel } = this.help;
    const commands = {
      showSheets: () => this.showSheets(),
      showOwnSheet: () => app.show(viewId, this.ownSheetId()),
      openFile: () => this.openFile(),
      download: () => this.download(),
      toggleHelp: () => (panel.hidden ? this.help.open() : void (panel.hidden = true)),
      menu: () => this.menu(),
    };
    this.frame = new Frame(commands, panel);
    root.append(this.frame.element);
  }

  /** With no id, the sheet that was shown last in this tab, or else the visitor's own. */
  show(id = this.desk.front?.id): void {
    this.idInAddress = undefined;
    const worksheet = (id === undefined ? undefined : this.open(id)) ?? this.openOwn();
    // A phone's keyboard would cover half of the page.
    if (worksheet.isEmpty && matchMedia("(pointer: fine)").matches) worksheet.current.focus();
  }

  /** A link gets a sheet of its own, or the one that it got before if that is unchanged. */
  openLink({ script, state: folder }: Link): void {
    this.desk.saveAll();
    const sheet = { ...newSheet("Shared worksheet", "link", cellsOf(script, this.reader)), folder };
    const typed = ({ cells }: Sheet): string =>
      JSON.stringify(cells.map(({ text }) => text).filter(Boolean));
    const same = this.shelf
      .all()
      .find((old) => old.sheet.origin === "link" && typed(old.sheet) === typed(sheet));
    this.runNew(same?.id ?? newSheetId(), sheet);
  }

  share(): Link {
    const { cells, folder } = this.worksheet.sheet;
    const script = scriptOf(cells, this.reader).trimEnd();
    return folder === undefined ? { script } : { script, view: viewId, state: folder };
  }

  private get worksheet(): Worksheet {
    return this.desk.front?.worksheet ?? this.openOwn();
  }

  private refresh(): void {
    const { front } = this.desk;
    if (!front) return;
    this.frame.show(front.worksheet);
    if (this.root.hidden || front.id === this.idInAddress) return;
    this.idInAddress = front.id;
    this.app.setDetail(front.id);
  }

  private open(id: string): Worksheet | undefined {
    const lesson = lessonWithId(id);
    const known = this.desk.open(id);
    if (known !== undefined || !lesson) return known;
    const cells = cellsOf(lesson.script, this.reader);
    return this.runNew(id, { ...newSheet(lesson.title, "lesson", cells), folder: lesson.folder });
  }

  private ownSheetId(): string {
    this.desk.saveAll();
    return this.shelf.all().find(({ sheet }) => sheet.origin === "own")?.id ?? firstSheetId;
  }

  private openOwn(): Worksheet {
    return this.desk.openOrStart(this.ownSheetId(), newSheet("My worksheet", "own"));
  }

  private runNew(id: string, sheet: Sheet): Worksheet {
    const worksheet = this.desk.openOrStart(id, sheet);
    worksheet.onChange();
    worksheet.runAll();
    return worksheet;
  }

  private create(): void {
    const titles = this.shelf.all().map(({ sheet }) => sheet.title);
    let number = 2;
    while (titles.includes(`Worksheet ${number}`)) number++;
    const id = newSheetId();
    this.desk.openOrStart(id, newSheet(`Worksheet ${number}`, "own"));
    this.show(id);
  }

  private openFile(): void {
    chooseFiles(".cgt,.txt", (name, bytes) => {
      const cells = cellsOf(decodeScript(bytes), this.reader);
      this.runNew(newSheetId(), newSheet(name.replace(/\.\w+$/, ""), "own", cells));
    });
  }

  private download(): void {
    const { title, cells } = this.worksheet.sheet;
    const name = title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "worksheet";
    download(`${name}.cgt`, scriptOf(cells, this.reader));
  }

  private showSheets(): void {
    this.desk.saveAll();
    showSheetsDialog(this.shelf, {
      title: this.worksheet.sheet.title,
      rename: (title) => {
        this.worksheet.sheet.title = title;
        this.worksheet.onChange();
        this.desk.saveAll();
      },
      open: (id) => this.app.show(viewId, id),
      create: () => this.create(),
      openFile: () => this.openFile(),
      discard: (id) => {
        this.desk.discard(id);
        this.show();
      },
    });
  }

  /** Puts a lesson back as it came, with a way to return to what was made of it. */
  private restartLesson(id: string): void {
    this.desk.saveAll();
    const changed = this.shelf.slot(id).load();
    this.desk.discard(id);
    this.show(id);
    const undo = (): void => {
      this.desk.discard(id);
      if (changed) this.shelf.slot(id).save(changed);
      this.show(id);
    };
    toast("The lesson is as it came.", { label: "Undo", run: undo });
  }

  private menu(): MenuItem[] {
    const { worksheet } = this;
    const id = this.desk.front?.id ?? "";
    const onNewFile = (): void => {
      worksheet.runner.noteNewFiles();
      worksheet.onChange();
    };
    const forget = (): void => {
      worksheet.stop();
      worksheet.runner.forgetNames();
      worksheet.onChange();
      toast("All names are forgotten.");
    };
    const showFiles = (): void => showFilesDialog(worksheet.sheet.files, onNewFile);
    const restart = () => this.restartLesson(id);
    return [
      { icon: icons.plus, label: "New worksheet", run: () => this.create() },
      { icon: icons.file, label: "Files", run: showFiles },
      { icon: icons.restart, label: "Forget all names", run: forget },
      ...(lessonWithId(id) ? [{ icon: icons.undo, label: "Undo my changes", run: restart }] : []),
    ];
  }
}
