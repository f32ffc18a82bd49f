// Describes the form and the finishing previews. The browser never loads this file.

// form.py
type Option = Schema & { title?: string; choices?: Choices };

/** A field is shown `when` it applies, and whenever it has a value or a problem. */
type Shown = About & { when?: () => unknown };
type Extra = {
  when?: () => unknown;
  write?: (value: Value) => void;
  usual?: () => Value;
  shown?: () => Value;
  isSingle?: () => boolean;
};

// finishing.py
type FilePreview = { name: string; about: string; pictures: string[]; count: number; text: string };
type Subject = {
  name: string;
  title: string;
  art: string;
  about: string;
  fields: () => Content[];
  /** The option that puts it in the download, and what that is set to for a first look. */
  starter: [string, Value];
};
